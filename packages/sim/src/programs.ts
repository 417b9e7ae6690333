export type { JudgeOptions } from './programs/bench.js';
export { describeChanges, describeJudgement, describeTrial, type JudgementWording } from './programs/describe.js';
export { judgeProgram } from './programs/judge.js';
export type { Change, Doubt, Judgement, Mishap, Recursion, Role, Trial } from './programs/judgement.js';
export type { Program, ProgramLanguage, Run, Runner, RunRequest, SourceFile } from './programs/program.js';
export { recursionOf } from './programs/setups/added-call.js';
export { parseSource } from './programs/source/parse.js';
