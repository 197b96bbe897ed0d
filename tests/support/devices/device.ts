// An Android device as its shell shows it: packages, settings, files, processes and the log.
import { createHash, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { APP_ID, APP_UID, RunningApp } from './running-app';

const FIRST_SECOND = 1_773_480_000;

/** Splits as a shell does. What a shell would expand or act on is an error. */
function wordsOf(line) {
  const word = /(?:'[^']*'|\\.|[\w%+,./:=@-])+/gs;
  if (line.replace(word, '').trim()) throw new Error(`shell syntax in: ${line}`);
  return (line.match(word) ?? []).map((one) =>
    one.replace(/'([^']*)'|\\(.)/gs, (_, quoted, escaped) => quoted ?? escaped),
  );
}

class Failure extends Error {
  constructor(message, status = 1) {
    super(message);
    this.status = status;
  }
}

export class FakeDevice {
  /** `app` says what `com.example.shop` does once it is installed: see `RunningApp`. */
  constructor({
    app,
    serial = 'emulator-5554',
    state = 'device',
    level = 34,
    rooted = false,
    debuggable = true,
  } = {}) {
    Object.assign(this, {
      app,
      serial,
      state,
      level,
      rooted,
      debuggable,
      model: 'Fake_Phone',
      nextPort: 40_000,
    });
    Object.assign(this, { packages: new Map(), sessions: new Map(), settings: new Map(), files: new Map() });
    Object.assign(this, {
      reverses: new Map(),
      processes: new Set(),
      connections: new Set(),
      readers: new Set(),
    });
    /** Every command's words, and every line that was not plain words or known. */
    Object.assign(this, { commands: [], faults: [], installs: [], lines: [], clock: 0 });
  }

  /** All that a scan may not leave changed. */
  get leftOver() {
    return [
      ...this.packages.keys(),
      ...this.sessions.keys(),
      ...this.reverses.values(),
      ...[...this.settings.values()].filter((value) => value !== ':0'),
      ...[...this.files.keys()].filter((path) => path.startsWith('/data/')),
      ...this.faults,
    ];
  }

  write(path, content) {
    this.files.set(path, { bytes: Buffer.from(content), time: ++this.clock });
  }

  log(uid, pid, priority, tag, message) {
    for (const text of message.split('\n')) {
      const time = (FIRST_SECOND + ++this.clock / 1000).toFixed(3).padStart(19);
      const line = `${time} ${uid.padStart(5)} ${`${pid}`.padStart(5)} ${`${pid}`.padStart(5)} ${priority} ${tag.padEnd(8)}: ${text}\n`;
      this.lines.push(line);
      for (const read of this.readers) read(line);
    }
  }

  unplug() {
    this.state = 'offline';
    this.reverses.clear();
    for (const socket of this.connections) socket.destroy();
  }

  async run(line, io) {
    try {
      const words = wordsOf(line);
      this.commands.push(words);
      await this.onCommand?.(words);
      const printed = await this.#command(words, io);
      if (printed?.length) io.out(typeof printed === 'string' ? `${printed}\n` : printed);
      return 0;
    } catch (error) {
      if (!(error instanceof Failure)) this.faults.push(error.stack);
      io.err(`${error.message}\n`);
      return error.status ?? 127;
    }
  }

  #read(path) {
    const { bytes } = this.files.get(path) ?? {};
    if (!bytes) throw new Failure(`${path}: No such file or directory`);
    return bytes;
  }

  #remove(path) {
    for (const name of this.files.keys()) if (`${name}/`.startsWith(`${path}/`)) this.files.delete(name);
  }

  #stop() {
    this.running?.close();
    this.running = undefined;
  }

  async #command([name, ...args], io, home = '') {
    const last = args.at(-1);
    const inHome = (path) => path.replace(/^\./, home);
    switch (name) {
      case 'getprop':
        return {
          'ro.build.version.sdk': `${this.level}`,
          'ro.build.version.release': `${this.level - 20}`,
          'sys.boot_completed': '1',
        }[last];
      case 'id':
        return this.rooted ? '0' : '2000';
      case 'date':
        this.clock += 1000 - (this.clock % 1000);
        return `${FIRST_SECOND + this.clock / 1000}`;
      case 'ps':
        return ['USER         ARGS', 'root         init', ...this.processes].join('\n');
      case 'sh': {
        if (args[1] !== 'echo held; read -t 3600 line') throw new Error(`unknown script: ${args[1]}`);
        const process = `${this.rooted ? 'root ' : 'shell'}        sh ${args.join(' ')}`;
        this.processes.add(process);
        io.out('held\n');
        await io.hungUp;
        return void this.processes.delete(process);
      }
      case 'logcat':
        this.lines.filter((line) => parseFloat(line) >= Number(last)).forEach(io.out);
        this.readers.add(io.out);
        await io.hungUp;
        return void this.readers.delete(io.out);
      case 'log':
        return this.log('shell', 900, 'I', args[1], last);
      case 'settings':
        return args[0] === 'get'
          ? (this.settings.get(last) ?? 'null')
          : void this.settings.set(args[2], last);
      case 'mkdir':
      case 'chmod':
      case 'chown':
      case 'tee':
        if (last.startsWith('/data/misc/') && !this.rooted) throw new Failure(`${last}: Permission denied`);
        if (name === 'tee') this.write(last, await buffer(io.stdin));
        return name === 'tee' ? this.#read(last) : '';
      case 'mv':
        this.write(last, this.#read(args[0]));
        return this.#remove(args[0]);
      case 'rm':
        return this.#remove(last);
      case 'cat':
        return this.#read(last);
      case 'head':
        return this.#read(inHome(last)).subarray(0, Number(args[1]));
      case 'sha256sum':
        return `${createHash('sha256').update(this.#read(last)).digest('hex')}  ${last}`;
      case 'find': {
        const since = args.includes('-newer') ? this.files.get(args[args.indexOf('-newer') + 1]).time : 0;
        const found = [...this.files].filter(
          ([path, { time }]) => path.startsWith(inHome(args[0])) && time > since,
        );
        return Buffer.from(found.map(([path]) => `${home ? path.replace(home, '.') : path}\0`).join(''));
      }
      case 'run-as':
        if (!this.debuggable) throw new Failure(`run-as: package not debuggable: ${args[0]}`);
        return this.#command(args.slice(1), io, `/data/data/${args[0]}`);
      case 'pm':
        return this.#packageManager(args, io);
      case 'am':
        return args[0] === 'force-stop' ? this.#stop() : this.#start(args);
      case 'wm':
        return '';
      case 'input':
        return this.running?.input(args);
      case 'dumpsys':
        if (args[0] === 'input_method') return `  mInputShown=${Boolean(this.running?.hasKeyboard)}`;
        return `    topResumedActivity=ActivityRecord{5e1c2a u0 ${RunningApp.foreground(this.running).activity} t12}`;
      case 'uiautomator':
        if (this.running?.screen?.isMoving) return void io.err('ERROR: could not get idle state.\n');
        this.write(last, RunningApp.dump(this.running));
        return `UI hierchary dumped to: ${last}`;
      case 'screencap':
        return RunningApp.picture(this.running);
      default:
        throw new Error(`/system/bin/sh: ${name}: inaccessible or not found`);
    }
  }

  async #start(args) {
    const after = (flag) => (args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined);
    const link = after('-d');
    const screen = link ? this.app.links?.[link] : this.app.start;
    const isThere = this.packages.has(APP_ID) && (link || after('-n') === `${APP_ID}/${APP_ID}.MainActivity`);
    if (!isThere || !screen) return 'Error: Activity not started, unable to resolve Intent';
    if (!this.running?.screen) this.running = new RunningApp(this);
    await this.running.act(screen);
    return 'Status: ok';
  }

  /** As if the device's owner had installed it. */
  addPackage(name, apks = [Buffer.from("the owner's build")]) {
    const path = `/data/app/~~${randomUUID()}/${name}/base.apk`;
    this.packages.set(name, path);
    this.write(path, apks[0]);
  }

  async #packageManager([verb, ...args], io) {
    const last = args.at(-1);
    switch (verb) {
      case 'list':
        return [...this.packages.keys()]
          .filter((name) => name.includes(last))
          .map((name) => `package:${name}${args.includes('-U') ? ` uid:${APP_UID}` : ''}`)
          .join('\n');
      case 'path':
        if (!this.packages.has(last)) throw new Failure('');
        return `package:${this.packages.get(last)}`;
      case 'install-create':
        this.sessions.set(`${++this.clock}`, { apks: [], replaces: !args.includes('-R') });
        return `Success: created install session [${this.clock}]`;
      case 'install-write': {
        const bytes = await buffer(io.stdin);
        if (bytes.length !== Number(args[1])) throw new Failure('Error: failed to write; short read');
        this.sessions.get(args[2]).apks.push(bytes);
        return `Success: streamed ${bytes.length} bytes`;
      }
      case 'install-commit': {
        const { apks, replaces } = this.sessions.get(last);
        this.sessions.delete(last);
        const refusal =
          this.packages.has(APP_ID) && !replaces ? 'INSTALL_FAILED_ALREADY_EXISTS' : this.refusal;
        if (refusal) throw new Failure(`Failure [${refusal}]`, 4);
        this.addPackage(APP_ID, apks);
        this.installs.push(apks);
        return 'Success';
      }
      case 'install-abandon':
        if (!this.sessions.delete(last)) throw new Failure('Caller has no access to session');
        return 'Success';
      case 'uninstall':
        this.#stop();
        for (const path of [this.packages.get(last), `/data/data/${last}`, `/sdcard/Android/data/${last}`])
          this.#remove(path);
        this.packages.delete(last);
        return 'Success';
      default:
        throw new Error(`Unknown command: ${verb}`);
    }
  }
}
