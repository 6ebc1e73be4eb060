/** Names that say nothing, wherever they stand. */
export const EMPTY_WORD =
  /^(foo|bar|baz|qux|asdf|blah|stuff|things?|something|whatever|dostuff|doit|helper|func|myfunc|myfunction|myvar|variable|(var|temp|tmp|data)(?=\d)|(\p{L})\3\3+)\d*$/iu;

/** Letters that stand by custom for an index, a coordinate or a size. */
export const CUSTOMARY = /^[rcijkxynwh_]$/i;
