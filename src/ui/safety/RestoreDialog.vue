<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { OpenedBackup } from '@/formats/backup'
import { reasonOf } from '@/formats/problems'
import { host } from '@/host'
import { sameData } from '@/rules/core/hash'
import { msg, type Message } from '@/rules/core/message'
import { ofType } from '@/rules/core/records'
import { fold, matcher } from '@/rules/core/text'
import { planCharacterRestore, planFullRestore } from '@/storage/restore'
import AppDialog from '@/ui/components/AppDialog.vue'
import SearchField from '@/ui/components/SearchField.vue'
import SegmentedField from '@/ui/components/SegmentedField.vue'
import { loadGameUi } from '@/ui/games'
import { dateTime, nameOf, say, sortedBy, t } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import { useSafety } from '@/ui/stores/safety'
import { useWorkspace } from '@/ui/stores/workspace'
import BackupContents from './BackupContents.vue'

const ROWS_SHOWN = 200
const STANDINGS = ['missing', 'different', 'same'] as const
const TONES = { missing: 'warn', different: 'warn', same: 'muted' }

interface Row {
  id: string
  name: string
  campaign: string
  standing: (typeof STANDINGS)[number]
}

const props = defineProps<{ backup: OpenedBackup }>()
const emit = defineEmits<{ close: [] }>()

const workspace = useWorkspace()
const campaign = useCampaign()
const safety = useSafety()
const router = useRouter()
const everything = ref(true)
const picked = ref<string[]>([])
const query = ref('')
const rows = shallowRef<Row[]>([])
/** Characters here that the backup does not have. */
const newer = ref(0)
const busy = ref(false)
/** Why today's data could not be backed up first. Restoring again goes ahead without. */
const unprotected = shallowRef<Message | null>(null)

const date = computed(() => dateTime(props.backup.createdAt, { dateStyle: 'long', timeStyle: 'short' }))
const found = computed(() => rows.value.filter(({ name }) => matcher(query.value)(fold(name))))
const submitLabel = computed(() => {
  if (busy.value) return t('recovery.working')
  if (!everything.value && picked.value.length === 0) return undefined
  if (unprotected.value) return t('restore.anyway')
  return everything.value ? t('restore.all') : t('restore.some', { count: picked.value.length })
})

onMounted(async () => {
  const { repository } = workspace.data
  await workspace.data.flush()
  const characters = ofType(props.backup.records, 'character')
  const here = await repository.database.records.bulkGet(characters.map(({ id }) => id))
  const campaigns = new Map(
    ofType(props.backup.records, 'campaign').map(({ id, data }) => [id, say(data.name)]),
  )
  const listed = characters.map(({ id, data }, index): Row => {
    const own = here[index]
    const standing = !own || own.deleted ? 'missing' : sameData(own.data, data) ? 'same' : 'different'
    return { id, name: nameOf(data), campaign: campaigns.get(data.campaignId) ?? '', standing }
  })
  rows.value = sortedBy(listed, ({ name }) => name).sort(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing),
  )
  newer.value =
    (await repository.idsOf('character')).length -
    listed.filter(({ standing }) => standing !== 'missing').length
})

async function backUpFirst(): Promise<boolean> {
  if (unprotected.value) return true
  try {
    await safety.backUp('restore')
  } catch (error) {
    unprotected.value = reasonOf(error)
  }
  return !unprotected.value
}

async function restore(): Promise<void> {
  if (!(await backUpFirst())) return
  const { data } = workspace
  const plan = await (everything.value
    ? planFullRestore(data, props.backup)
    : planCharacterRestore(data, props.backup, picked.value))
  await Promise.all(ofType(plan.put, 'campaign').map(({ data: { game } }) => loadGameUi(game)))
  await router.push({ name: 'roster' })
  workspace.commitWithUndoOffer({ label: msg('restore.done', { date: date.value }), ...plan })
  const characters = ofType(plan.put, 'character')
  const home = characters.find((it) => it.data.campaignId === campaign.id) ?? characters[0]
  if (home) await campaign.open(home.data.campaignId)
  emit('close')
}

async function submit(): Promise<void> {
  if (busy.value) return
  busy.value = true
  await restore().finally(() => (busy.value = false))
}
</script>

<template>
  <AppDialog
    :title="t('restore.title', { date })"
    :width="640"
    :submit-label="submitLabel"
    @submit="submit"
    @close="emit('close')"
  >
    <BackupContents :backup="backup" />
    <div class="row wrap">
      <SegmentedField
        v-model="everything"
        :label="t('restore.what')"
        :choices="[
          { value: true, text: t('restore.everything') },
          { value: false, text: t('restore.pick') },
        ]"
      />
      <SearchField v-model="query" :label="t('roster.search')" />
    </div>
    <ul class="characters lines" tabindex="0" :aria-label="t('backups.count.character')">
      <li v-for="row in found.slice(0, ROWS_SHOWN)" :key="row.id" class="row">
        <label class="check grow">
          <input v-if="!everything" v-model="picked" type="checkbox" :value="row.id" />
          <span class="truncate">{{ row.name }}</span>
        </label>
        <span class="campaign muted small truncate">{{ row.campaign }}</span>
        <span class="tag" :class="TONES[row.standing]">{{ t(`restore.standing.${row.standing}`) }}</span>
      </li>
      <li v-if="found.length > ROWS_SHOWN" class="muted">
        {{ t('explain.more', { count: found.length - ROWS_SHOWN }) }}
      </li>
      <li v-if="found.length === 0 && query" class="muted">{{ t('restore.noMatch') }}</li>
    </ul>
    <p v-if="everything && newer > 0" class="notice">{{ t('restore.toBin', { count: newer }) }}</p>
    <p v-if="unprotected" class="notice danger" role="alert">
      {{ t('restore.unprotected', { reason: unprotected }) }}
    </p>
    <p class="muted small">{{ t(host.vault ? 'restore.safe' : 'restore.undoable') }}</p>
    <template v-if="!submitLabel" #footer>
      <button type="button" class="button primary" disabled>{{ t('restore.tickSome') }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.characters {
  max-height: 34vh;
  padding-right: 6px;
  overflow-y: auto;
}
.campaign {
  max-width: 35%;
}
.tag {
  flex: none;
  justify-content: center;
  min-width: 76px;
}
</style>
