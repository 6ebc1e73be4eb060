// Paths with "/" between folders, where there is no host to ask.

/** What `steps` leads to from the folder of `file`. It starts with ".." if that is above all that folder's own. */
export function pathFrom(file: string, steps: string): string {
  const folders = file.split("/").slice(0, -1);
  for (const step of steps.split("/")) {
    if (step === ".." && folders.length > 0 && folders.at(-1) !== "..") folders.pop();
    else if (step !== "." && step !== "") folders.push(step);
  }
  return folders.join("/");
}

/** The steps from the folder of `file` to `target`. */
export function stepsBetween(file: string, target: string): string {
  const [from, to] = [file.split("/").slice(0, -1), target.split("/")];
  while (from.length > 0 && from[0] === to[0]) [from, to].forEach((steps) => steps.shift());
  return "../".repeat(from.length) + to.join("/");
}
