import { z } from "zod";
import type { Value } from "../values/value.ts";

/** Whatever JSON.parse gives is a value, so there is nothing more to check. */
export const valueSchema = z.custom<Value>((value) => value !== undefined);
