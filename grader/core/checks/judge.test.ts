import { expect, test, vi } from "vitest";
import { makeJudge } from "./judge.ts";

test("an answer is judged once for each case, however many submissions give it", () => {
  const call = vi.fn((_, { given: { answers, data } }) => ({
    returned: answers === data ? null : { reason: "other", message: `${answers} is not ${data}` },
  }));
  const [runtime, code] = [{ loadFixture: vi.fn(() => ({ call })) }, []];
  const [one, two] = [1, 2].map((data) => ({ given: {}, expect: { judge: { name: "same", data } } }));
  const submission = () => {
    const judge = makeJudge(runtime, code);
    return [judge(one, 1), judge(one, 2), judge(two, 1), judge(one, "1")].map((each) => each?.mismatch.message);
  };
  const messages = [undefined, "2 is not 1", "1 is not 2", "1 is not 1"];
  expect([submission(), submission()]).toEqual([messages, messages]);
  expect([runtime.loadFixture.mock.calls.length, call.mock.calls.length]).toEqual([1, 4]);
});
