import type { Node } from "ts-morph";

/** Other text for one node. Without `change`, the change is told as "old became new". */
export interface Mutation {
  node: Node;
  text: string;
  change?: string;
}
