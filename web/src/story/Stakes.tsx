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
  const outcomes: [string, Stake[]][] = [
    ["", certain],
    [bet ? "If right" : test && "Success", success],
    ["If wrong", bet?.wrong ?? []],
    ["Fail", failure],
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
