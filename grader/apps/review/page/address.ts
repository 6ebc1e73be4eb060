// The page's address holds where the TA is, so that a reload comes back there.
type Key = "list" | "section" | "search" | "student" | "under" | "names";

export function readAddress(): Partial<Record<Key, string>> {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function writeAddress(values: Record<Key, string>): void {
  try {
    history.replaceState(null, "", `?${new URLSearchParams({ ...readAddress(), ...values })}`);
  } catch {
    // Safari refuses when a held key changes the address many times a second. A later move writes it.
  }
}
