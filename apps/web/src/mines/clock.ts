import { signal } from "@preact/signals";

const tickMilliseconds = 250;

/** A stopwatch. It goes by the date, since the page's own clock stands still while a device sleeps. */
export class Clock {
  readonly seconds = signal(0);

  private banked = 0;
  private startedAt: number | undefined;
  private ticker: number | undefined;

  get isRunning(): boolean {
    return this.startedAt !== undefined;
  }

  get milliseconds(): number {
    const running = this.startedAt === undefined ? 0 : Date.now() - this.startedAt;
    return this.banked + Math.max(0, running);
  }

  start(): void {
    if (this.isRunning) return;
    this.startedAt = Date.now();
    this.ticker = window.setInterval(() => this.tick(), tickMilliseconds);
  }

  stop(milliseconds = this.milliseconds): void {
    clearInterval(this.ticker);
    this.banked = milliseconds;
    this.startedAt = undefined;
    this.tick();
  }

  private tick(): void {
    this.seconds.value = Math.floor(this.milliseconds / 1000);
  }
}
