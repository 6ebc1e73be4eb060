import { plain, type Terms } from "../../core/values/terms.ts";

export const terms: Terms = {
  nothing: { $: "undefined" },
  exact: false,
  adopt: plain,
  asAnswer: plain,
};
