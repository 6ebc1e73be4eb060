// What the routes that store something share.
import type { HonoRequest } from "hono";
import { z } from "zod";
import { DozenError } from "../../core/model/errors.ts";
import type { Followed } from "../../gradebook/gradebook.ts";
import { unfinished } from "../cli/gradebook.ts";
import type { Updated } from "./protocol.ts";
import { reviewQueue } from "./review-page.ts";

export async function readBody<T>(request: HonoRequest, schema: z.ZodType<T>): Promise<T> {
  const { data, error } = schema.safeParse(await request.json().catch(() => undefined));
  if (error) throw new DozenError(z.prettifyError(error));
  return data;
}

export function updated(update: Followed): Updated {
  return { queue: reviewQueue(update), warning: unfinished(update, "reload this page") };
}
