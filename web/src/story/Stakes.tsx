import type { Option, Stake } from "../api";

/** Where a stake's weight passes from one mark to two, and to three. */
const STEPS = [0, 2, 6];
const SIZES = ["", "small", "big", "decisive"];

function Weighed({ stake: { text, weight } }: { stake: Stake }) {
  const marks = STEPS.filter((step) => Math.abs(weight) > step).length;
  const [mark, tone, word] = weight > 0 ? ["▲", "teal", "gain"] : ["▼", "red", "loss"];
  return (
    <span class="story-stake">
      {text}
      {marks > 0 && (
        <span class={`toned ${tone}`} role="img" aria-label={` (${SIZES[marks]} ${word}) `}>
          &nbsp;{mark.repeat(marks)}
        </span>
      )}
    </span>
  );
}

/** What an option costs, and what hangs on it. */
export function Stakes({ option: { test, certain, success, failure, bet } }: { option: Option }) {
  // A roll with one side blank would look as if it could only fail, or only succeed.
  const orElse = (stakes: Stake[], other: Stake[], text: string) =>
    test && other.length && !stakes.length ? [{ text, weight: 0 }] : stakes;
  const outcomes: [string, Stake[]][] = [
    ["", certain],
    [bet ? "If right" : test && "Success", orElse(success, failure, "no harm done")],
    ["If wrong", bet?.wrong ?? []],
    ["Fail", orElse(failure, success, "nothing gained")],
  ];
  return (
    <>
      {outcomes.map(
        ([name, stakes], index) =>
          stakes.length > 0 && (
            <span key={index} class="story-stakes">
              {name && <span class="label">{name} </span>}
              {stakes.map((stake, place) => (
                <Weighed key={place} stake={stake} />
              ))}
            </span>
          ),
      )}
    </>
  );
}
