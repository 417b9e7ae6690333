// The scripts are written out from the commands' records, so that pressing Tab does not start Node.

import { type Command, helpOf } from './command.js';

type Script = (commands: readonly Command[]) => string;

const bash: Script = (commands) => {
  const cases = commands.flatMap(({ name, options }) => [
    ...Object.entries(options).flatMap(([option, { choices }]) =>
      choices ? [`    "${name} --${option} "*) words="${choices.join(' ')}" ;;`] : [],
    ),
    `    "${name} "*" -"*) words="${[...Object.keys(options), 'help'].map((option) => `--${option}`).join(' ')}" ;;`,
  ]);
  return `_hanoi() {
  local current=\${COMP_WORDS[COMP_CWORD]} words=
  [ "$COMP_CWORD" -eq 1 ] && words="${commands.map(({ name }) => name).join(' ')} --help --version"
  case "\${COMP_WORDS[1]} \${COMP_WORDS[COMP_CWORD - 1]} $current" in
${cases.join('\n')}
    "completion "*) words="bash zsh" ;;
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _hanoi hanoi`;
};

const zsh: Script = (commands) => {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const cases = commands.map((command) => {
    const [{ name, options }, help] = [command, helpOf(command).options];
    const specs = Object.entries(options).map(([option, { takes, choices }]) => {
      const value = takes === 'nothing' ? '' : `:${option}:${choices ? `(${choices.join(' ')})` : '_default'}`;
      return quote(`${takes === 'list' ? '*' : ''}--${option}[${help[option].replace(/[[\]:\\]/g, '\\$&')}]${value}`);
    });
    return `    ${name}) _arguments ${[...specs, '--help', "'*:file:_default'"].join(' \\\n      ')} ;;`;
  });
  return `#compdef hanoi
_hanoi() {
  local -a commands=(
${commands.map((command) => `    ${quote(`${command.name}:${helpOf(command).summary}`)}`).join('\n')}
  )
  if (( CURRENT == 2 )); then
    _describe command commands
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
${cases.join('\n')}
  esac
}
compdef _hanoi hanoi`;
};

export const completionScripts: Readonly<Record<string, Script>> = { bash, zsh };
