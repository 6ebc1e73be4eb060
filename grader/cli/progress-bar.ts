const WIDTH = 30;
/** A log gets a line at each of this many steps. */
const STEPS = 4;

/** A bar on standard error that a terminal redraws in place. */
export function progressBar(label: string): (finished: number, total: number) => void {
  return (finished, total) => {
    const filled = Math.floor((WIDTH * finished) / total);
    const bar = `${label} [${"#".repeat(filled)}${"-".repeat(WIDTH - filled)}] ${finished}/${total}`;
    const isStep = Math.floor((STEPS * finished) / total) > Math.floor((STEPS * (finished - 1)) / total);
    if (process.stderr.isTTY) process.stderr.write(`\r${bar}${finished === total ? "\n" : ""}`);
    else if (isStep) process.stderr.write(`${bar}\n`);
  };
}
