import { vi } from "vitest";
import * as transport from "../api/transport";

type Answer = Response | "lost" | Promise<Response>;

export const reply = (body: unknown, status = 200) => new Response(JSON.stringify(body), { status });

/** Answers requests in turn, and repeats the last answer. Gives the list in which requests are recorded. */
export function answerWith(...answers: Answer[]) {
  const requests: {
    address: string;
    method?: string;
    headers: Record<string, string>;
    body: Record<string, unknown>;
  }[] = [];
  vi.spyOn(transport, "sendRequest").mockImplementation(async (address, { method, headers, body }) => {
    const coming = answers[Math.min(requests.length, answers.length - 1)];
    requests.push({
      address,
      method,
      headers: headers as Record<string, string>,
      body: typeof body === "string" ? JSON.parse(body) : body,
    });
    const answer = await coming;
    if (!answer || answer === "lost") throw new TypeError("No network");
    return answer.clone();
  });
  return requests;
}
