<script setup lang="ts">
import { ImagePlus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import type { RecordOf } from '@/core/records/records'
import { host } from '@/host'
import { loadOwned } from '@/storage/linked'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { addressOf } from '@/ui/features/workspace/images'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import { awaited } from '@/ui/kit/awaited'
import { compareText, nameOf, t } from '@/ui/kit/i18n'
import { addPicture, picturesForTexts } from './pictures'
import ShowButton from './ShowButton.vue'

type Picture = RecordOf<'picture'>

/** The campaign's pictures. With `picks`, one is chosen for a text. */
const props = defineProps<{ picks?: boolean }>()
const emit = defineEmits<{ close: []; pick: [picture: Picture] }>()

const workspace = useWorkspace()
const campaign = useCampaign()

// In the order that they had on opening, so that one being renamed stays where it is.
const order = awaited(async () => {
  await loadOwned(workspace.data, 'map', campaign.id)
  const found = await loadOwned(workspace.data, 'picture', campaign.id)
  return found.sort((a, b) => compareText(a.data.name, b.data.name)).map(({ id }) => id)
})
const pictures = computed(() => {
  const rank = ({ id }: Picture): number => order.value?.indexOf(id) ?? 0
  return picturesForTexts().sort((a, b) => rank(a) - rank(b))
})

async function add(): Promise<void> {
  const file = await host.openFile('image')
  const picture = file && (await addPicture(file))
  if (picture && props.picks) emit('pick', picture)
}

function rename(picture: Picture, name: string): void {
  const label = msg('history.edit', { what: msg('picture.name'), name })
  workspace.commit({ label, put: [{ ...picture, data: { ...picture.data, name } }] })
}

function remove({ id, data }: Picture): void {
  workspace.commitWithUndoOffer({ label: msg('picture.deleted', { name: nameOf(data) }), remove: [id] })
}
</script>

<template>
  <AppDialog :title="t(picks ? 'picture.insert' : 'picture.all')" :width="820" @close="emit('close')">
    <ul v-if="pictures.length > 0">
      <li v-for="picture in pictures" :key="picture.id" class="surface">
        <button
          v-if="picks"
          type="button"
          :aria-label="t('picture.insertNamed', { name: nameOf(picture.data) })"
          @click="emit('pick', picture)"
        >
          <img :src="addressOf(picture.data)" alt="" loading="lazy" />
        </button>
        <img v-else :src="addressOf(picture.data)" alt="" loading="lazy" />
        <div class="row tight">
          <TextField
            class="bare"
            required
            :model-value="picture.data.name"
            :label="t('picture.name')"
            @update:model-value="rename(picture, $event)"
          />
          <ShowButton :shown="{ kind: 'picture', id: picture.id }" :name="nameOf(picture.data)" />
          <IconButton
            :icon="Trash2"
            :label="t('campaign.deleteNamed', { name: nameOf(picture.data) })"
            @click="remove(picture)"
          />
        </div>
      </li>
    </ul>
    <EmptyState v-else-if="order" :text="t('picture.none')" />
    <template #footer>
      <button type="button" class="button primary" autofocus @click="add">
        <ImagePlus />{{ t('picture.add') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: var(--space-5);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: 4px;
}
li > button:hover {
  outline: 2px solid var(--accent);
}
img {
  display: block;
  width: 100%;
  height: 140px;
  background: var(--sunken);
  object-fit: contain;
}
</style>
