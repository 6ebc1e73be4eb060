/**
 * For the tests of one language. The part `f` is in the main file, and `g` is another part's. A verdict is "free",
 * "unsure", or the lines that are charged.
 */
export function verdictsOf(analyse, ending, starter) {
  return (code, restriction, { other = "", provided = undefined, more = [], ...settings } = {}) => {
    const own =
      restriction === "recurse" ? { mustNotUse: [], mustRecurse: true } : { mustNotUse: restriction.split(" ") };
    const { covers = ["f"], starter: main = starter, ...rest } = settings;
    const brief = {
      ...{ file: `main${ending}`, starter: main, earlierStarters: [], mustCall: {}, rules: [], allowCallbacks: true },
      otherFiles: [{ file: `utils${ending}`, starter: "", earlierStarters: [] }],
      ...(provided && { providedFiles: { [`lib/given${ending}`]: provided } }),
      required: [...covers, "g"],
      restrictions: [{ part: "f", covers, ...own }, ...more],
      ...rest,
    };
    const { restricted, broken } = analyse({ [brief.file]: code, [`utils${ending}`]: other }, brief, { types: false });
    if (broken.length > 0) throw new Error(`Line ${broken[0].line} of the test's code: ${broken[0].message}`);
    const found = restricted.filter(({ part }) => part === "f");
    const sure = found.filter(({ unsure }) => !unsure).map(({ file, line }) => (file ? `${file}:${line}` : line));
    return sure.length > 0 ? sure : found.length > 0 ? "unsure" : "free";
  };
}
