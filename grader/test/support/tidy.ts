// Test files share their modules, so an afterAll in a helper would run for the first file only.
const chores = [];

/** Does this when the test file ends. */
export const afterFile = (chore) => void chores.push(chore);

export async function tidyUp() {
  while (chores.length > 0) await chores.pop()();
}
