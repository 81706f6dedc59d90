#!/usr/bin/env node
import { execSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { languageFor, translatorFor } from '@/locales/translator'
import { runDesktop } from './desktop'
import { runCli } from './program'

const { env } = process
const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale
const language = languageFor([locale])
const isNpmScript = env.npm_lifecycle_event === 'cli' && import.meta.url.endsWith('.ts')
// Two folders down both as a source, in src/cli, and bundled, in out/cli.
const appFolder = fileURLToPath(new URL('../..', import.meta.url))

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit())

process.exitCode = await runCli(process.argv.slice(2), {
  // `npm run` moves to the project's folder; paths mean the one the user typed them in.
  folder: isNpmScript ? (env.INIT_CWD ?? '.') : '.',
  appFolder,
  language,
  out: (text) => process.stdout.write(text),
  error: (text) => process.stderr.write(text),
  buildPocket: import.meta.url.endsWith('.ts')
    ? () => void execSync('npm run -s build:pocket', { cwd: appFolder })
    : undefined,
  // In a checkout that is the job of `npm start`, which builds first.
  openApp: isNpmScript ? undefined : (args) => runDesktop(appFolder, args, translatorFor(language)),
})
