// Plain JavaScript, and the first thing to run: scripts/ready.mjs imports it before anything is built.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22)) {
  console.error(
    `dark-odds needs Node 20.19 or a later 20, or 22.12 or later, and this is Node ${process.versions.node}. Get a newer one from https://nodejs.org.`,
  );
  process.exit(1);
}
