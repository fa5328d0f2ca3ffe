import {
  type AnyCall,
  ApiError,
  addressOf,
  api,
  type Call,
  type CallArgument,
  type Reply,
  type Route,
  randomId,
  wasCutOff,
} from "./http";

const PAUSES_MS = [250, 1000];

/** Whether a request that failed like this may have been carried out all the same. */
export const mayHaveLanded = (error: unknown) =>
  !(error instanceof ApiError) || wasCutOff(error) || error.status === 503;

/** The keys of requests that had no answer. Sent again by hand, a request keeps its key. */
const unanswered = new Map<string, string>();

/** A request that makes a seat, a claim, a table or a story. However many replies are lost, it makes one. */
export async function once<R extends Route>(route: R, call: Call<R>): Promise<Reply<R>> {
  const { body } = call as AnyCall;
  const asked = JSON.stringify([
    addressOf(route, call),
    body instanceof File ? [body.size, body.lastModified] : body,
  ]);
  const key = call.key ?? unanswered.get(asked) ?? randomId(6);
  unanswered.delete(asked);
  for (let attempt = 0; ; attempt++) {
    try {
      return await api(route, ...([{ ...call, key }] as CallArgument<R>));
    } catch (error) {
      if (!mayHaveLanded(error)) throw error;
      if (attempt === PAUSES_MS.length) {
        unanswered.set(asked, key);
        throw error;
      }
      await new Promise((resume) => setTimeout(resume, PAUSES_MS[attempt]));
    }
  }
}
