// The script that a designer would write for examples/ambush.yaml: objects and Math.random.
// Run: node encounter.mjs RUNS
const die = (sides) => 1 + Math.floor(Math.random() * sides);
const FUMBLE = -1;

function d6s(count) {
  let total = 0;
  for (let i = 0; i < count; i++) total += die(6);
  return total;
}

function pair() {
  const a = die(10);
  const b = die(10);
  if (a !== b) return a + b;
  const more = a === 1 ? FUMBLE : pair();
  return more === FUMBLE ? FUMBLE : a + b + more;
}

function pointDice(count) {
  let total = 0;
  let bonus = 0;
  for (let i = 0; i < count; i++) {
    const face = die(10);
    total += face;
    bonus += face === 10 ? 1 : face === 1 ? -1 : 0;
  }
  return bonus > 0 ? total + pointDice(bonus) : total;
}

/** The points won at Ego 14, Dark Ego 8 and level 2 with a hero point, or "catastrophe". */
function call() {
  const hero = pair();
  const dark = pair();
  if (hero === FUMBLE) return "catastrophe";
  if (dark === FUMBLE) return 4 * pointDice(8);
  let lead = 14 + hero - 8 - dark;
  if (lead <= 0) {
    const extra = pair();
    if (extra === FUMBLE) return "catastrophe";
    lead += extra;
  }
  return lead < 0 ? "catastrophe" : lead === 0 ? 0 : 2 * pointDice(8);
}

const being = (htk, htc, divider, living, distance, attack) => ({ htk, htc, divider, living, distance, attack });
const ring = (count, near, far) =>
  Array.from({ length: count }, (_, i) => Math.sqrt(near ** 2 + ((far ** 2 - near ** 2) * (i + 0.5)) / count));
const THUGS = ring(12, 0, 10);
const DOCKERS = ring(20, 3, 30);
const [RADIUS, COST] = [4, 25];
const CAUGHT = THUGS.filter((distance) => distance <= RADIUS).length;
const stands = (one) => one.htk > 0 && one.htc > 0;

function strike({ attack: { hitChance, dice, type } }, victim) {
  if (Math.random() >= hitChance) return;
  const dealt = Math.floor(d6s(dice) / victim.divider);
  if (type === "htk") victim.htk = Math.max(0, victim.htk - dealt);
  else victim.htc = Math.max(0, victim.htc - dealt);
}

/** Returns the refund. */
function blast(victims, hitChance) {
  if (Math.random() >= hitChance) return 0;
  const roll = d6s(2);
  let lost = 0;
  for (const victim of victims) {
    const taken = Math.min(victim.htk, Math.floor((roll * 2) / Math.max(1, victim.divider - 1)));
    victim.htk -= taken;
    lost += taken;
  }
  return Math.floor(lost / 2);
}

function play(totals) {
  const ember = being(60, 65, 2, true, 20, { hitChance: 0.6, dice: 3, type: "htc" });
  const flint = being(50, 50, 1, true, 20, { hitChance: 0.65, dice: 3, type: "htk" });
  const heroes = [ember, flint];
  const thugs = THUGS.map((distance) => being(10, 10, 1, true, distance, { hitChance: 0.4, dice: 1, type: "htk" }));
  const robot = being(30, 30, 2, false, 0, { hitChance: 0.7, dice: 3, type: "htk" });
  const foes = [...thugs, robot];
  const dockers = DOCKERS.map((distance) => being(8, 8, 1, true, distance, null));
  const end = (how, rounds) => {
    totals[how]++;
    totals.rounds += rounds;
    totals.bystandersKilled += dockers.filter((docker) => docker.htk === 0).length;
  };

  let points = call();
  if (points === "catastrophe") return end("catastrophe", 1);
  for (let round = 1; round <= 30; round++) {
    for (const hero of stands(ember) ? heroes : []) {
      if (!stands(hero) || hero.htk >= 10) continue;
      const healed = Math.min(points, (hero === ember ? 60 : 50) - hero.htk);
      hero.htk += healed;
      points -= healed;
    }
    for (const hero of heroes.filter(stands)) {
      for (let action = 0; action < 2; action++) {
        if (hero === ember && points >= COST && thugs.some(stands)) {
          const near = dockers.filter((docker) => stands(docker) && docker.distance <= RADIUS);
          const refund = blast([...thugs.filter(stands).slice(0, CAUGHT), ...near], 0.8);
          points += refund - COST;
          if (refund > COST) totals.growthGained++;
        } else strike(hero, foes.find(stands));
        if (!foes.some(stands)) return end("won", round);
      }
    }
    for (const foe of foes) {
      for (let action = 0; action < 2 && stands(foe); action++) {
        const up = heroes.filter(stands);
        strike(foe, foe === robot ? up.toSorted((a, b) => a.htk - b.htk)[0] : up[die(up.length) - 1]);
        if (!heroes.some(stands)) return end("lost", round);
      }
    }
    if (round >= 2 && points > 0) points = Math.max(0, points - die(10));
  }
  end("unfinished", 30);
}

const runs = Number(process.argv[2] ?? 1e6);
const totals = { won: 0, lost: 0, catastrophe: 0, unfinished: 0, rounds: 0, bystandersKilled: 0, growthGained: 0 };
for (let run = 0; run < runs; run++) play(totals);
console.log(JSON.stringify(Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / runs]))));
