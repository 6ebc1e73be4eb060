export const UNCOMPILED = /\.ts$/i;

/** Whether a file in game/ is to be compiled. An unzipped kit may hold macOS's "._" companions, which are not text. */
export function needsCompiling(name: string): boolean {
  return UNCOMPILED.test(name) && !/(^|[\\/])\.|\.d\.ts$/.test(name);
}

export function compiledName(name: string): string {
  return name.replace(UNCOMPILED, ".js");
}
