// The timer members of `vi` and `jest`, on the library that both of them use.
import { type Clock, install } from "@sinonjs/fake-timers";
import { FAKED, world } from "./world.ts";

type Time = number | string | Date;

const RealDate = Date;
const MOST_TIMERS = 10_000;
const performance = world.performance as { now(): number };
const realPerformanceNow = performance.now;

let clock: Clock | undefined;
let isOnlyTheDate = false;

function fakeClock(): Clock {
  if (!clock || isOnlyTheDate) throw new Error("Timers are not mocked. Call useFakeTimers() first.");
  return clock;
}

function useRealTimers(): void {
  clock?.uninstall();
  clock = undefined;
  performance.now = realPerformanceNow;
}

function useFakeTimers(options?: { now?: Time; toFake?: string[]; doNotFake?: string[] }): void {
  const now = options?.now ?? Date.now();
  useRealTimers();
  const isWanted = (name: string): boolean =>
    (options?.toFake?.includes(name) ?? true) && !options?.doNotFake?.includes(name);
  const started = +new RealDate(now);
  const own = install({ now: started, toFake: FAKED.filter(isWanted) as never, loopLimit: MOST_TIMERS });
  if (isWanted("performance")) performance.now = () => own.now - started;
  clock = own;
  isOnlyTheDate = false;
}

export const fakeTimers = {
  useFakeTimers,
  useRealTimers,
  isFakeTimers: () => clock !== undefined && !isOnlyTheDate,
  getTimerCount: () => fakeClock().countTimers(),
  advanceTimersByTime: (time: number) => void fakeClock().tick(time),
  advanceTimersByTimeAsync: async (time: number) => void (await fakeClock().tickAsync(time)),
  runAllTimers: () => void fakeClock().runAll(),
  runAllTimersAsync: async () => void (await fakeClock().runAllAsync()),
  runOnlyPendingTimers: () => void fakeClock().runToLast(),
  runOnlyPendingTimersAsync: async () => void (await fakeClock().runToLastAsync()),
  // The tick runs the other timers that are due at the same moment.
  advanceTimersToNextTimer(steps: number = 1): void {
    for (let i = 0; i < steps; i++) {
      fakeClock().next();
      fakeClock().tick(0);
    }
  },
  async advanceTimersToNextTimerAsync(steps: number = 1): Promise<void> {
    for (let i = 0; i < steps; i++) {
      await fakeClock().nextAsync();
      fakeClock().tick(0);
    }
  },
  clearAllTimers(): void {
    const now = clock?.now;
    clock?.reset();
    clock?.setSystemTime(now);
  },
  setSystemTime(now: Time): void {
    if (clock) return clock.setSystemTime(+new RealDate(now));
    useFakeTimers({ now, toFake: ["Date"] });
    isOnlyTheDate = true;
  },
  getRealSystemTime: () => RealDate.now(),
  now: () => Date.now(),
};
