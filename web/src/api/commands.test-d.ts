// These never run. `tsc` fails if a line marked as an error is accepted, or any other is refused.
import { expectTypeOf } from "vitest";
import { api, type Character, type Choice, checked, type Offers, send, useQuery, withChoices } from ".";

declare const choice: Choice;
declare const character: Character;
const misspelt = { damge: 2 };

send({ do: "hurt", who: "vex", damage: 2 });
send({ do: "redo" });
send(choice.command);
// @ts-expect-error: no such verb
send({ do: "hrut", who: "vex", damage: 2 });
// @ts-expect-error: a field is missing
send({ do: "hurt", who: "vex" });
// @ts-expect-error: a field has the wrong type
send({ do: "hurt", who: "vex", damage: "2" });
// @ts-expect-error: the field is another command's
send({ do: "hurt", who: "vex", damage: 2, metres: 3 });
// @ts-expect-error: a wrong field is spread in
send({ do: "hurt", who: "vex", damage: 2, ...misspelt });
// @ts-expect-error: a wrong field lies deeper
send({ do: "add", character: { ...character, ...misspelt } });
// @ts-expect-error: a wrong field lies in a list
send({ do: "team", members: [{ who: "vex", attributes: ["arms", "legs"], ...misspelt }] });
// @ts-expect-error: the same holds for a command that is sent later
checked({ do: "hurt", who: "vex", damage: 2, ...misspelt });

send(withChoices(choice.command, { modifier: 2, defence: { specialty: "dodging" } }));
// @ts-expect-error: not every offered command has this field
send({ ...choice.command, unaware: true });
// @ts-expect-error: no roll has this field
withChoices(choice.command, { modifier: 2, ...misspelt });
// @ts-expect-error: a choice has the wrong type
withChoices(choice.command, { ledge: "high" });

expectTypeOf(api("GET ~/offers", { query: { who: "vex" } })).resolves.toEqualTypeOf<Offers>();
expectTypeOf(useQuery("GET ~/offers", null).answer).toEqualTypeOf<Offers | undefined>();
api("GET ~/invite");
// @ts-expect-error: no such route
api("GET ~/offer", { query: { who: "vex" } });
// @ts-expect-error: the route has no such method
api("DELETE ~/invite");
// @ts-expect-error: the query is missing
api("GET ~/offers");
// @ts-expect-error: no such parameter
api("GET ~/log", { query: { since: "1" } });
// @ts-expect-error: the path's parameter is missing
api("DELETE ~/seats/{seat}", {});
// @ts-expect-error: the body has a wrong field
api("POST ~/claims/{claim}", { path: { claim: "1" }, body: { grant: true, forever: true } });
