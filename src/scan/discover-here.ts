// For the command line, whose process is there for this run alone. A second one would add a third to a word list's time.
export { discover as discoverHere } from '@/gather/discovery/discover';
