import 'yargs';

declare module 'yargs' {
  // yargs has had this since 17.7, but its published types lack it.
  interface Argv {
    usageConfiguration(configuration: { 'hide-types'?: boolean }): this;
  }
}
