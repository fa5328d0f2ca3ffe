import { ROLL_FIELDS } from "./schema";
import type { AnyCommand } from "./types";

export type Command = AnyCommand;

type Among<Each, Verb> = Each extends { do: infer Verbs } ? (Verb extends Verbs ? Each : never) : never;
export type CommandNamed<Verb extends Command["do"]> = Among<Command, Verb>;

/** What a command holds besides its verb and the `Known` fields. */
export type FieldsOf<Verb extends Command["do"], Known extends string = never> = Omit<
  CommandNamed<Verb>,
  "do" | Known
>;

// Each of these looks at the members of a union one by one.
type FieldOfAny<Each> = Each extends object ? keyof Each : never;
type ValueInAny<Each, Field> = Each extends object ? (Field extends keyof Each ? Each[Field] : never) : never;
type Having<Each, Field> = Each extends object ? (Field extends keyof Each ? Each : never) : never;

/** `Given`, with `never` for any field at any depth that `Allowed` lacks. */
type Within<Given, Allowed> = Given extends readonly unknown[]
  ? { [Index in keyof Given]: Within<Given[Index], ValueInAny<Allowed, number>> }
  : Given extends object
    ? {
        [Field in keyof Given]: Field extends FieldOfAny<Allowed>
          ? Within<Given[Field], ValueInAny<Allowed, Field>>
          : never;
      }
    : Given;

/** A command with no field that the server would refuse. TypeScript alone misses one that was spread in. */
export type Exact<Given extends Command> = Given extends Command
  ? Given & Within<Given, CommandNamed<Given["do"]>>
  : never;

/** Checks a command that is built in one place and sent from another. */
export const checked = <Given extends Command>(command: Given & NoInfer<Exact<Given>>): Command => command;

type Roll = Having<Command, "modifier">;

/** What can be chosen for a roll that the server offered. */
export type RollChoices = { [Field in Exclude<FieldOfAny<Roll>, "do">]?: ValueInAny<Roll, Field> };

export const takes = (command: Command, field: keyof RollChoices) =>
  !!ROLL_FIELDS[command.do]?.includes(field);

/** An offered command with those of the choices that it takes. */
export function withChoices<Given extends RollChoices>(
  command: Command,
  choices: Given & NoInfer<Within<Given, RollChoices>>,
): Command {
  const taken = Object.entries(choices).filter(
    ([field, value]) => value !== undefined && takes(command, field as keyof RollChoices),
  );
  return { ...command, ...Object.fromEntries(taken) };
}
