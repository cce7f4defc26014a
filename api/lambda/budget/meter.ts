import type { Context } from 'aws-lambda';
import { monthOf } from '../../app/budget.ts';
import type { MonthSpent, SpendingStore } from '../../store/spending.ts';
import { CrashMarker } from './crash-marker.ts';
import { LOG_BYTES_AN_INVOCATION, priceOf, type Usage } from './prices.ts';

export interface FunctionSize {
  readonly seconds: number;
  readonly memoryMb: number;
  readonly priceFactor: number;
}

/**
 * An instance pays ahead, since Lambda discards it without notice. A busy one pays a tenth of what it has cost so
 * far, and so writes seldom. What it never uses stays counted.
 */
const DEPOSIT = { least: 0.00005, share: 0.1, most: 0.001 };
/** In the middle of an invocation, work waits for a debt this large to be written down. */
const MOST_OWED = 0.0001;
/** Billed, but out of the handler's sight. */
const RUNTIME_MS = { start: 200, invocation: 2 };

/** The most that an invocation can cost which ends without being recorded. */
export function crashPrice({ seconds, memoryMb, priceFactor }: FunctionSize): number {
  const usage = { invocations: 1, gbSeconds: (seconds * memoryMb) / 1024, bytesLogged: 10_000 };
  return priceOf(usage) * priceFactor + MOST_OWED;
}

/** Prices what one instance of a function uses, and adds it to the month's item. */
export class SpendingMeter {
  /** All that this process has cost. */
  total = 0;
  /** The month's item, as of this process's last write. */
  #spent: MonthSpent | undefined;
  #writtenAt = 0;
  /** Negative while the deposit lasts. */
  #owed = 0;
  #anonymous = 0;
  #crashes: number;
  #writing: Promise<void> | undefined;
  #failed = false;
  #startUpMs = process.uptime() * 1000 + RUNTIME_MS.start;
  #clock: (() => number) | undefined;
  #chargedMs = 0;
  readonly #marker = new CrashMarker();

  constructor(
    private readonly store: SpendingStore,
    private readonly size: FunctionSize,
    private readonly onTrouble: (error: unknown) => void,
  ) {
    this.#crashes = this.#marker.found ? crashPrice(size) : 0;
  }

  /** Nothing, until this process has written in this month. */
  get spent(): MonthSpent | undefined {
    return this.#spent?.month === monthOf(Date.now()) ? this.#spent : undefined;
  }

  /** What could not be written down, because the table did not answer. */
  get unrecorded(): number {
    return this.#failed ? this.#owed + this.#crashes : 0;
  }

  charge(usage: Usage): void {
    const dollars = priceOf(usage) * this.size.priceFactor;
    this.total += dollars;
    this.#owed += dollars;
  }

  /** For work of which one invocation may do any amount. */
  async chargeAndRecord(usage: Usage): Promise<void> {
    this.charge(usage);
    if (this.#owed > MOST_OWED) await this.record();
  }

  /** Counts towards the anonymous callers' share all that is charged during some work. */
  async asAnonymous<Result>(work: () => Promise<Result>): Promise<Result> {
    const before = this.total;
    const result = await work();
    this.#chargeTime();
    this.#anonymous += this.total - before;
    return result;
  }

  async invocation<Result>(context: Context, work: () => Promise<Result>): Promise<Result> {
    this.#marker.set(true);
    // Lambda's own clock, which began before the event was read.
    this.#clock = () => this.size.seconds * 1000 - context.getRemainingTimeInMillis();
    this.#chargedMs = 0;
    const gbSeconds = this.#gbSeconds(this.#startUpMs + RUNTIME_MS.invocation);
    this.#startUpMs = 0;
    this.charge({ invocations: 1, bytesLogged: LOG_BYTES_AN_INVOCATION, gbSeconds });
    // A fresh process answers without waiting for this, unless the last one crashed: this request may crash it too.
    if (!this.spent) void this.record();
    if (this.#crashes > 0) await this.record();
    try {
      return await work();
    } finally {
      await this.#writing;
      this.#chargeTime();
      if (this.#owed > 0) await this.record();
      this.#chargeTime();
      this.#marker.set(false);
    }
  }

  /** Learns what others have written, unless that was done within so many milliseconds. */
  async refresh(withinMs: number): Promise<void> {
    if (!this.spent || Date.now() - this.#writtenAt >= withinMs) await this.record();
  }

  /** Never throws. What cannot be written stays owed. */
  record(): Promise<void> {
    this.#writing ??= this.#write().finally(() => {
      this.#writing = undefined;
    });
    return this.#writing;
  }

  async #write(): Promise<void> {
    const now = Date.now();
    const deposit = Math.min(DEPOSIT.most, Math.max(DEPOSIT.least, this.total * DEPOSIT.share));
    const metered = Math.max(0, this.#owed + deposit);
    const [anonymous, crashesFound] = [this.#anonymous, this.#crashes];
    try {
      this.#spent = await this.store.add(monthOf(now), { metered, anonymous, crashesFound });
      this.#writtenAt = now;
      this.#owed -= metered;
      this.#anonymous -= anonymous;
      this.#crashes = 0;
      this.#failed = false;
    } catch (error) {
      if (!this.#failed) this.onTrouble(error);
      this.#failed = true;
    }
  }

  #chargeTime(): void {
    const ms = Math.max(this.#chargedMs, this.#clock?.() ?? 0);
    this.charge({ gbSeconds: this.#gbSeconds(ms - this.#chargedMs) });
    this.#chargedMs = ms;
  }

  #gbSeconds(ms: number): number {
    return (ms / 1000) * (this.size.memoryMb / 1024);
  }
}
