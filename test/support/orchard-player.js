/**
 * Plays the orchard by looking at the game, as a person does: returns the controls to hold now.
 * It uses nothing outside itself, so that it can also run in the page.
 */
export function playOrchard({ world, player }) {
  const things = world.things;
  const lift = things.find(({ kind }) => kind === 'platform');
  const enemies = things.filter(({ role }) => role === 'enemy');
  const flier = enemies.find(({ motion }) => motion === 'drift');
  const { x, y, vy, grounded } = player;
  const toward = (target) => (Math.abs(target - x) < 6 ? 0 : Math.sign(target - x));
  const leap = grounded ? !player.input.jump : true;

  // The gap is too wide for a jump: bounce off the flier.
  if (x > 915 && x < 1215) return { move: flier && x > 1000 ? toward(flier.x) : 1, jump: leap };
  // Wait for the lift, and ride it to the far bank.
  if (x > 1440 && x < 1930) {
    const aboard = x > 1520;
    if (aboard) return { move: lift.x > 1875 ? 1 : toward(lift.x), jump: false };
    return { move: lift.x < 1561 && lift.vx <= 0 ? 1 : x < 1500 ? toward(1480) : 1, jump: false };
  }
  const ahead = enemies.find(
    (enemy) => enemy !== flier && enemy.x > x - 10 && enemy.x - x < 95 && Math.abs(enemy.y - y) < 120,
  );
  if (ahead?.stompable) return { move: grounded ? 1 : toward(ahead.x), jump: grounded ? leap : vy < 0 };
  return { move: 1, jump: ahead ? leap : !grounded && player.input.jump && vy < 0 };
}
