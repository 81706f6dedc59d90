import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'

// Here rather than with the unit tests, which need nothing but Node.
test('every layout passes qpdf --check, without a warning', () => {
  const folder = test.info().outputPath('samples')
  execFileSync(process.execPath, ['--import', 'tsx', 'tests/print/write-samples.ts', folder])
  const names = readdirSync(folder)
  expect(names).toContain('halo-sheet-fillable-extreme.pdf')
  for (const name of names) {
    const { error, status, stderr } = spawnSync('qpdf', ['--check', join(folder, name)], { encoding: 'utf8' })
    expect(error, 'qpdf must be on PATH').toBeUndefined()
    expect.soft({ status, stderr }, name).toEqual({ status: 0, stderr: '' })
  }
})
