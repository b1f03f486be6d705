export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

/** Prints a figure, and whether it meets its target if it has one. */
export function report(name, figure, target, met) {
  console.log(`${name.padEnd(46)} ${figure}${target ? `  [${target}: ${met ? "met" : "MISSED"}]` : ""}`);
}

/** Microseconds that this process has run for, which other work on the machine hardly changes. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}
