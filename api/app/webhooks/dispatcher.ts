import { setMaxListeners } from 'node:events';
import { append } from '../../rules/kernel/groups.ts';
import { LAST_VERSION } from '../../store/keys.ts';
import { isLive, type Webhook } from '../../store/webhooks.ts';
import type { Service } from '../service.ts';
import { KEY_LIFE_MS } from '../state.ts';
import { isDue } from './attempts.ts';
import { Delivery, type WebhookSenders } from './delivery.ts';
import type { DeliveryService } from './notices.ts';

/** Finds the webhooks that are owed something, and delivers to each apart from the others, in the background. */
export class Dispatcher {
  readonly #running = new Map<string, Promise<void>>();
  readonly #askedAgain = new Set<string>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly service: DeliveryService & Pick<Service, 'onTrouble'>,
    private readonly senders: WebhookSenders,
    /** False once no further message should be begun. */
    private readonly hasTime: () => boolean = () => true,
  ) {
    // One for each message under way.
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Looks at one campaign's webhooks, or at all. It returns at once, and never throws. */
  wake(campaignId?: string): void {
    this.#start(`survey ${campaignId}`, () => this.#survey(campaignId));
  }

  get delivering(): boolean {
    return [...this.#running.keys()].some((name) => name.startsWith('deliver'));
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Abandons the messages under way, which stay owed. */
  stop(): Promise<void> {
    this.#stopping.abort();
    return this.idle();
  }

  readonly #mayGoOn = (): boolean => !this.#stopping.signal.aborted && this.hasTime();

  async #survey(campaignId: string | undefined): Promise<void> {
    const { store, now } = this.service;
    const due = new Map<string, Webhook[]>();
    for (const entry of await store.webhooks.list(campaignId)) {
      if (isLive(entry)) {
        if (isDue(entry, now())) append(due, entry.campaignId, entry);
      } else if (now() - entry.deletedAt > KEY_LIFE_MS) await store.webhooks.erase(entry);
    }
    await Promise.all([...due].map(([id, webhooks]) => this.#serve(id, webhooks).catch(this.service.onTrouble)));
  }

  async #serve(campaignId: string, webhooks: readonly Webhook[]): Promise<void> {
    const { store, states, now } = this.service;
    const mayRemind = ({ remindAt }: Webhook): boolean => remindAt !== undefined && remindAt <= now();
    // A quiet campaign costs this one empty query, and is not loaded.
    const firstOwed = Math.min(...webhooks.map(({ cursor }) => cursor)) + 1;
    const quiet = (await store.commits.logEntries(campaignId, firstOwed, LAST_VERSION, 1).next()).done;
    if (quiet && !webhooks.some(mayRemind)) return;
    const { version } = await states.newest(campaignId);
    for (const webhook of webhooks.filter((each) => each.cursor < version || mayRemind(each))) {
      this.#start(`deliver ${campaignId} ${webhook.number}`, () =>
        new Delivery(this.service, this.senders, webhook).run(this.#stopping.signal, this.#mayGoOn),
      );
    }
  }

  /** A job that is asked for while it runs is run once more, since it may have looked just too early. */
  #start(name: string, job: () => Promise<void>): void {
    if (!this.#mayGoOn()) return;
    if (this.#running.has(name)) {
      this.#askedAgain.add(name);
      return;
    }
    const running = job()
      .catch(this.service.onTrouble)
      .then(() => {
        this.#running.delete(name);
        if (this.#askedAgain.delete(name)) this.#start(name, job);
      });
    this.#running.set(name, running);
  }
}
