// Time and peak memory for marking a Moodle export, as the class grows tenfold. It needs all five languages.

const languages = ['py', 'js', 'c', 'cpp', 'java'];
const firstCallBug = String.raw`s/hanoi(n - 1, \(from_*\), to, via)/hanoi(n - 1, \1, via, to)/`;

export function measureClasses(shell, sizes = [30, 300]) {
  for (const language of languages) {
    shell(
      `node "$HANOI" code --in ${language} >right.${language}; sed '${firstCallBug}' right.${language} >wrong.${language}`,
    );
  }
  return Object.fromEntries(sizes.map((size) => [`a class of ${size}`, markClass(shell, size)]));
}

/** The languages take turns, and every third program has a bug. */
function markClass(shell, size) {
  const copies = Array.from({ length: size }, (_, index) => {
    const [folder, language] = [`${size}/Student${index}_${index}_assignsubmission_file`, languages[index % 5]];
    return `mkdir -p ${folder}; cp ${index % 3 === 0 ? 'wrong' : 'right'}.${language} ${folder}/hanoi.${language}`;
  });
  shell([...copies, `python3 -m zipfile -c ${size}.zip ${size}`].join('\n'));
  const { output, seconds } = shell(
    `node --import "$BENCH/peak-memory.js" "$HANOI" test ${size}.zip 2>/dev/null; true`,
  );
  const passed = output.match(/"passed":true/g)?.length ?? 0;
  return { passed, seconds: Math.round(seconds), 'peak MB': Math.round(shell('cat peak').output / 1e6) };
}
