import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { onTestFinished, vi } from 'vitest'
import { translatorFor } from '@/locales/translator'
import { nodeDisk } from '@/node/disk'
import { MirrorSync } from '@/storage/mirror-sync'
import { recover } from '@/storage/recovery/apply'
import { examine } from '@/storage/recovery/examine'
import { findingsOf } from '@/storage/recovery/findings'
import { planRecovery } from '@/storage/recovery/plan'
import { Upkeep } from '@/storage/upkeep'
import { openVault } from '@/vault'
import { temporaryFolder } from './files'
import { openWorkspace } from './workspace'

const { say } = translatorFor('en')

/** A database, a mirror and backups, with the app that runs on them. Only IndexedDB is a stand-in. */
export class Profile {
  readonly root = temporaryFolder()
  workspace = openWorkspace()
  settings = { values: {}, update: async (changes) => void Object.assign(this.settings.values, changes) }
  /** What the user has been told, in English. */
  told = []

  constructor(readonly disk = nodeDisk) {
    // Node has no Web Locks before version 24.
    const inTurn = pLimit(1)
    vi.stubGlobal('navigator', { locks: { request: (_name, task) => inTurn(task) } })
    onTestFinished(() => this.stop())
  }

  /** With these records saved in both copies. */
  static async with(...records) {
    const profile = new Profile()
    await profile.start()
    await profile.save(...records)
    return profile
  }

  /** Starts the app, accepts any recovery, and gives the trouble that it found. */
  async start() {
    await this.stop()
    this.told = []
    this.workspace = openWorkspace(this.workspace)
    const { disk, root, settings } = this
    Object.assign(this, openVault({ disk, root, settings, inTurn: pLimit(1), onBackupsChanged() {} }))
    const { repository } = this.workspace
    const trouble = await examine(repository.journal, this.vault)
    if (trouble) {
      const plan = await planRecovery(repository.database, this.vault)
      this.told = findingsOf(plan).map(({ message }) => say(message))
      await recover(repository.journal, this.vault, plan)
    }
    this.view = { waiting: 0, problem: null }
    this.sync = new MirrorSync(repository, this.vault, this.view)
    this.upkeep = new Upkeep(repository, this.vault, this.sync, (findings) =>
      this.told.push(...findings.map(say)),
    )
    repository.mender = this.upkeep
    // Nothing is sent until a test says so.
    this.sync.soon = this.backups.schedule = () => undefined
    await this.sync.start()
    return trouble?.kind ?? null
  }

  async stop() {
    await this.mirror?.unpacking
    await this.mirror?.contents.flush()
  }

  /** In the database alone. */
  async store(...put) {
    await this.workspace.load(put.map(({ id }) => id))
    this.workspace.commit({ label: 'Edit', put })
    return this.workspace.flush()
  }

  async save(...put) {
    if (!(await this.store(...put)) || !(await this.sync.drain()))
      throw new Error(JSON.stringify([this.workspace.view.status, this.view]))
  }

  get database() {
    return this.workspace.repository.database
  }

  loseDatabase() {
    this.workspace = openWorkspace()
  }

  async takeDatabaseOf(other) {
    const tables = await Promise.all(other.database.tables.map((table) => table.toArray()))
    this.loseDatabase()
    for (const [index, table] of this.database.tables.entries()) await table.bulkPut(tables[index])
  }

  async copy() {
    await this.stop()
    const copy = new Profile()
    cpSync(this.root, copy.root, { recursive: true })
    await copy.takeDatabaseOf(this)
    await copy.start()
    return copy
  }

  /** What the app reads under an id. */
  async read(id) {
    return (await this.workspace.repository.read([id]))[0].record?.data
  }

  path = (name) => join(this.root, name)
  file = (type, id) => this.path(`mirror/${type}/${id}.json`)
  mirrored = (type, id) => JSON.parse(readFileSync(this.file(type, id), 'utf8'))
  removeFile = (type, id) => rmSync(this.file(type, id))
  editFile = (type, id, edit) =>
    writeFileSync(this.file(type, id), edit(readFileSync(this.file(type, id), 'utf8')))
  backupFiles = () =>
    readdirSync(this.path('backups'))
      .sort()
      .map((name) => this.path(`backups/${name}`))
}
