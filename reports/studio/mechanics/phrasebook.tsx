import type { JSX } from "preact";
import { Notation } from "../parts/notation.tsx";

const LINES = [
  ["roll = 2d6 + 1", "Roll once, and keep the result under a name."],
  ["show roll", "Report its average."],
  ["show hit = roll >= 7", "Report how often this is true. The first “show” is the headline."],
  ["input skill = 0..3", "Answer for each of these values."],
  ["rule limit = 4", "A number of the rule, which you can compare and tune."],
  ["if roll >= 10", "Play the indented lines below only then. “else if” and “else” may follow."],
  ["repeat 3 times", "Play the indented lines three times."],
  ["while pool > 0", "Play them for as long as this is true."],
  ["repeat", "Play them until a line says “stop”."],
  ["choose next from rest, again", "The player picks one, as well as anyone could."],
  ["aim most power", "What that player wants. “aim least” is the opposite."],
  ["roll in 7..9", "True from 7 to 9. Join tests with “and”, “or” and “not”."],
  ["count(5d10 >= 6)", "How many of the dice show 6 or more."],
  ["(pool)d6", "As many dice as “pool” says."],
  ["hand = dice(5d10)", "Keep the dice themselves. hand[1] is the highest."],
  ["define attack(bonus)", "A roll of your own. Its indented lines end with “give”."],
] as const;

export const Phrasebook = (): JSX.Element => <Notation label="What you can write" forms={LINES} />;
