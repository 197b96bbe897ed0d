// Walks through an app: its login, its rules, and then every control that looks harmless, depth first.
import { Refusal } from '@/domain/errors';
import type { LoginReport } from '@/domain/observation';
import type { UiNode } from '@/domain/ui-node';
import { describeFailure, type BoundCredential, type PlannedUiRule } from '@/domain/ui-rule';
import { describeStep } from '@/domain/ui-step';
import { DeviceLost } from '@/net/adb';
import { soundsHarmful } from '../web/crawl/harm';
import { createAlbum, type Album, type Way } from './album';
import { controlsOf, fieldsOf, screenKey, shortLabel, type Control } from './controls';
import type { Screen } from './driver';
import { fillEmptyFields, isLoginScreen, logIn } from './forms';
import type { Session } from './session';
import { runSteps } from './steps';

const LOOKS_AT_START = 5;
const MAX_LOGINS = 10;

/** Says whether it could be made. */
type Move = () => Promise<boolean>;

/** A screen from which to go on. */
interface Stop {
  key: string;
  /** From the start of the app. */
  path: Move[];
  way: Way;
  untried: string[];
  /** The controls that it has, or had before it was scrolled. */
  known: string[];
}

export interface Exploration {
  screens: number;
  logins: LoginReport[];
  /** Why part of the app that the user asked for was not seen. */
  failures: string[];
  /** The limits that were met. */
  limits: string[];
  /** The labels of controls that were left alone. */
  avoided: Set<string>;
}

export interface ExploreTools {
  rules: readonly PlannedUiRule[];
  credentials: readonly BoundCredential[];
  onNode(node: UiNode): void;
  /** Before each thing that is done to the app. */
  onStep(words: string, fraction: number): void;
}

class Explorer {
  readonly found: Exploration = { screens: 0, logins: [], failures: [], limits: [], avoided: new Set() };
  readonly #stops = new Map<string, Stop>();
  readonly #album: Album;
  readonly #end: number;
  #screen: Screen = { packageName: '', activity: '', views: [] };
  #way: Way = { steps: [] };
  #moves = 0;
  #logins = 0;
  #hasTriedLogin = false;
  /** For an app that forgets its login when it is stopped. */
  #login?: { key: string; move: Move };

  constructor(
    private readonly session: Session,
    private readonly tools: ExploreTools,
  ) {
    const { driver, redactor, limits } = session;
    this.#album = createAlbum(driver, redactor, limits, tools.onNode);
    this.#end = Date.now() + limits.exploreSeconds * 1000;
  }

  get #isInside(): boolean {
    return this.#screen.packageName === this.session.app.id;
  }

  get #key(): string {
    return this.#isInside ? screenKey(this.#screen) : '';
  }

  #say(words: string): void {
    this.tools.onStep(words, this.#moves / this.session.limits.moves);
    this.#way = { ...this.#way, steps: [...this.#way.steps, words] };
  }

  #limit(text: string): void {
    if (!this.found.limits.includes(text)) this.found.limits.push(text);
  }

  async #look(seen?: Screen): Promise<void> {
    this.#screen = seen ?? (await this.session.driver.look());
    if (this.#screen.views.length === 0) this.#limit('A screen never stood still, so it could not be read.');
    this.#way = await this.#album.add(this.#screen, this.#way);
    this.found.screens = this.#album.count();
  }

  /** Comes back from another app, or from a request for a permission, by Back alone. */
  async #lookInside(): Promise<void> {
    await this.#look();
    if (this.#isInside) return;
    await this.session.driver.press('BACK');
    await this.#look();
  }

  async #launch(): Promise<void> {
    const { driver } = this.session;
    this.#way = { steps: [] };
    this.#say('Start the app');
    await driver.launch();
    // A splash screen has no controls.
    const ready = (screen: Screen): Screen | undefined =>
      screen.views.some(({ clickable }) => clickable) ? screen : undefined;
    await this.#look(await driver.lookFor(ready, LOOKS_AT_START));
  }

  async #restart(): Promise<void> {
    await this.#launch();
    if (this.#login?.key === this.#key && this.#logins++ < MAX_LOGINS) await this.#login.move();
    if (!this.#isInside) await this.#lookInside();
  }

  /** Gives the reason if it fails. */
  async #runRule(rule: PlannedUiRule): Promise<string | undefined> {
    const { driver, redactor, traffic } = this.session;
    traffic.isCautious = false;
    try {
      for await (const { step, index, outcome, detail } of runSteps(driver, rule, redactor)) {
        if (outcome === 'failed') return describeFailure(rule, `Step ${index + 1}: ${detail}`);
        if (outcome === 'skipped') continue;
        this.#say(describeStep(step.action === 'open' ? { ...step, url: redactor.url(step.url) } : step));
        await this.#look();
      }
      return undefined;
    } finally {
      traffic.isCautious = true;
    }
  }

  /** A request fails when the app first meets the scan's certificate. Its host is left encrypted from then on. */
  async #againIfDistrusted(
    attempt: () => Promise<string | undefined>,
    reset: () => Promise<unknown>,
  ): Promise<string | undefined> {
    const { distrusting } = this.session.traffic;
    const before = distrusting.size;
    const failure = await attempt();
    if (failure === undefined || distrusting.size === before) return failure;
    await reset();
    return attempt();
  }

  #reportLogin(label: string, failure: string | undefined, success: string): void {
    const outcome = failure === undefined ? 'logged_in' : 'failed';
    this.found.logins.push({ label, outcome, detail: failure ?? success });
    if (failure !== undefined) this.found.failures.push(failure);
  }

  async #logInByRules(rules: PlannedUiRule[]): Promise<void> {
    this.#hasTriedLogin = true;
    const attempt = async (): Promise<string | undefined> => {
      for (const rule of rules) {
        const failure = await this.#runRule(rule);
        if (failure) return failure;
      }
      return undefined;
    };
    const key = this.#key;
    const failure = await this.#againIfDistrusted(attempt, () => this.#launch());
    this.#reportLogin(rules.map(({ name }) => name).join(', '), failure, 'Every step of the rule passed.');
    if (!failure && key !== this.#key) this.#login = { key, move: async () => !(await attempt()) };
  }

  /** Once in a scan, so that a wrong password locks no account. Gives the path with the login, if it worked. */
  async #logInByForm(path: Move[]): Promise<Move[] | undefined> {
    const { driver, redactor } = this.session;
    const { credentials } = this.tools;
    const credential = credentials.find((one) => one.kind === 'loginPassword');
    if (this.#hasTriedLogin || !credential || !isLoginScreen(this.#screen)) return undefined;
    this.#hasTriedLogin = true;
    const attempt = async (): Promise<string | undefined> => {
      if (!this.#isInside || !isLoginScreen(this.#screen)) return 'The login form did not come back.';
      this.#say(`Log in as "${credential.label}"`);
      const failure = await logIn(driver, credential, credentials, redactor).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error instanceof DeviceLost) throw error;
        return `The login "${credential.label}" failed. ${error.message}`;
      });
      await this.#look();
      return failure ?? undefined;
    };
    const failure = await this.#againIfDistrusted(attempt, () => this.#replay(path));
    this.#reportLogin(credential.label, failure, 'The login form went away.');
    const again: Move = async () =>
      !isLoginScreen(this.#screen) || (this.#logins++ < MAX_LOGINS && !(await attempt()));
    return failure ? undefined : [...path, again];
  }

  /** Takes note of the screen at hand, if it is new. */
  async #arrive(given: Move[], known: string[] = []): Promise<void> {
    const path = (this.#isInside && (await this.#logInByForm(given))) || given;
    const { limits } = this.session;
    const key = this.#key;
    if (!key || this.#stops.has(key)) return;
    if (this.#stops.size >= limits.screens) return this.#limit(`A scan explores ${limits.screens} screens.`);
    const { controls, avoided } = controlsOf(this.#screen);
    for (const label of avoided) this.found.avoided.add(this.#shown(label));
    const keys = controls
      .map((control) => control.key)
      .filter((one) => one === 'scroll' || !known.includes(one));
    if (keys.length > limits.controlsPerScreen)
      this.#limit(`A scan tries ${limits.controlsPerScreen} controls on a screen.`);
    const untried = keys.slice(0, limits.controlsPerScreen);
    this.#stops.set(key, { key, path, way: this.#way, untried, known: [...known, ...keys] });
  }

  #shown(label: string): string {
    return shortLabel(this.session.redactor.body(label));
  }

  /** The control is looked up and judged anew each time. */
  async #use(key: string): Promise<boolean> {
    const { driver } = this.session;
    const find = (): Control | undefined =>
      this.#isInside ? controlsOf(this.#screen).controls.find((one) => one.key === key) : undefined;
    const hasForm =
      find()?.kind === 'tap' && fieldsOf(this.#screen).length > 0 && !isLoginScreen(this.#screen);
    if (hasForm && (await fillEmptyFields(driver, this.#screen, this.tools.credentials))) {
      this.#say('Fill in the empty fields');
      this.#screen = await driver.look();
    }
    const control = find();
    if (!control) return false;
    this.#say(control.kind === 'tap' ? `Tap "${this.#shown(control.label)}"` : 'Scroll down');
    await (control.kind === 'tap' ? driver.tap(control.view) : driver.scroll(control.view));
    await this.#lookInside();
    return true;
  }

  async #replay(path: Move[]): Promise<void> {
    await this.#restart();
    for (const move of path) if (Date.now() > this.#end || !(await move())) return;
  }

  async #goTo(stop: Stop): Promise<boolean> {
    if (this.#key !== stop.key && this.#isInside) {
      await this.session.driver.press('BACK');
      this.#way = { ...this.#way, steps: [...this.#way.steps, 'Press Back'] };
      await this.#look();
    }
    if (this.#key !== stop.key) await this.#replay(stop.path);
    return this.#key === stop.key;
  }

  async #walk(rule: PlannedUiRule): Promise<void> {
    await this.#restart();
    const failure = await this.#againIfDistrusted(
      () => this.#runRule(rule),
      () => this.#restart(),
    );
    if (failure) return void this.found.failures.push(failure);
    // Going on from its last screen means running it again.
    if (!rule.steps.map(describeStep).some(soundsHarmful))
      await this.#arrive([async () => !(await this.#runRule(rule))]);
  }

  async run(): Promise<void> {
    const { traffic, limits } = this.session;
    const { rules, credentials } = this.tools;
    traffic.isCautious = true;
    await this.#launch();
    if (traffic.distrusting.size > 0) await this.#launch();
    const logins = rules.filter(({ purpose }) => purpose === 'login');
    if (logins.length > 0) await this.#logInByRules(logins);
    if (!this.#isInside) await this.#lookInside();
    await this.#arrive([]);
    for (const rule of rules.filter(({ purpose }) => purpose === 'walk')) await this.#walk(rule);

    for (;;) {
      const open = [...this.#stops.values()].filter(({ untried }) => untried.length > 0);
      const stop = open.find(({ key }) => key === this.#key) ?? open.at(-1);
      if (!stop) break;
      if (this.#moves >= limits.moves || Date.now() > this.#end) {
        this.#limit(
          `A scan tries ${limits.moves} controls, for at most ${limits.exploreSeconds / 60} minutes.`,
        );
        break;
      }
      if (!(await this.#goTo(stop))) {
        stop.untried = [];
        this.#limit('The way back to a screen was lost, so some of its controls were not tried.');
        continue;
      }
      const key = stop.untried.shift() ?? '';
      const move: Move = () => this.#use(key);
      this.#moves++;
      this.#way = stop.way;
      if (await move()) await this.#arrive([...stop.path, move], key === 'scroll' ? stop.known : []);
    }
    const unused = credentials.find(({ kind }) => kind === 'loginPassword');
    if (unused && !this.#hasTriedLogin)
      this.#reportLogin(unused.label, 'No screen had a login form. Give the scan a login rule.', '');
    if (this.found.screens === 0)
      this.found.failures.push('The app showed no screen. Is the device unlocked?');
  }
}

/** What was seen before the device failed, or the app would not start again, still counts. */
export async function explore(session: Session, tools: ExploreTools): Promise<Exploration> {
  const explorer = new Explorer(session, tools);
  await explorer.run().catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    explorer.found.failures.push(error.message);
  });
  return explorer.found;
}
