import { fileURLToPath } from 'node:url'
import { languageFor } from '@/locales/translator'
import { runCli } from './program'

const { env } = process
const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit())

process.exitCode = await runCli(process.argv.slice(2), {
  // `npm run` moves to the project's folder; paths mean the one the user typed them in.
  folder: env.npm_lifecycle_event === 'cli' ? (env.INIT_CWD ?? '.') : '.',
  appFolder: fileURLToPath(new URL('../..', import.meta.url)),
  language: languageFor([locale]),
  out: (text) => process.stdout.write(text),
  error: (text) => process.stderr.write(text),
})
