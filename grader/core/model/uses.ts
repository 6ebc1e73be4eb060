/** For each top-level name and class member, the others that its code names. */
export type Uses = Map<string, Set<string>>;

/** All the names that `start` leads to, going on only from those that pass `through`. */
export function reach(uses: Uses, start: string, through: (name: string) => boolean = () => true): Set<string> {
  const reached = new Set(uses.get(start));
  for (const name of reached) {
    if (through(name)) for (const next of uses.get(name) ?? []) reached.add(next);
  }
  reached.delete(start);
  return reached;
}
