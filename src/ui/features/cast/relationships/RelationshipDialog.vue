<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { End } from '@/core/campaign/relationship'
import { inWords, keyOfEnd, type NamedRelationship } from '@/core/campaign/relationships'
import { matcher } from '@/core/i18n/text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import CheckField from '@/ui/kit/CheckField.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { othersFor } from './others'
import { useRelationships } from './relationships'

const SHOWN = 40
const UNSAID = '…'

/** Adds a relationship to `self`, or changes one. */
const {
  self,
  name,
  edited = undefined,
} = defineProps<{ self: End; name: string; edited?: NamedRelationship }>()
const emit = defineEmits<{ close: [] }>()
const relationships = useRelationships()
const group = useId()

const id = edited?.id ?? newId()
const label = ref(edited?.label ?? '')
const secret = ref(edited?.secret ?? false)
const incoming = ref(edited ? keyOfEnd(edited.to) === keyOfEnd(self) : self.kind !== 'character')
const query = ref('')
const tried = ref(false)

const first =
  edited &&
  (incoming.value
    ? { end: edited.from, name: say(edited.fromName) }
    : { end: edited.to, name: say(edited.toName) })
const firstKey = first && keyOfEnd(first.end)
const pickedKey = ref(firstKey)
const others = othersFor(self).sort((a, b) => Number(b.key === firstKey) - Number(a.key === firstKey))
const found = computed(() => {
  const matches = matcher(query.value)
  return others.filter(({ words }) => matches(words))
})
/** A search picks its first match, so that a name and Enter are enough. */
const picked = computed(
  () =>
    found.value.find(({ key }) => key === pickedKey.value) ?? (query.value.trim() ? found.value[0] : first),
)

const ordered = <Item,>(own: Item, other: Item): [Item, Item] =>
  incoming.value ? [other, own] : [own, other]
const words = computed(() => {
  const [fromName, toName] = ordered(name, picked.value?.name ?? UNSAID)
  return say(inWords({ fromName, toName, label: label.value.trim() || UNSAID, secret: false }))
})
const lack = computed(() => {
  if (label.value.trim() === '') return t('relationship.needsLabel')
  return picked.value ? '' : t('relationship.needsOther')
})

function save(): void {
  tried.value = true
  if (lack.value || !picked.value) return
  const [from, to] = ordered(self, picked.value.end)
  relationships.save({ id, from, to, label: label.value.trim(), secret: secret.value })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t(edited ? 'relationship.edit' : 'relationship.add')"
    :width="560"
    :submit-label="t(edited ? 'relationship.save' : 'common.add')"
    @submit="save"
    @close="emit('close')"
  >
    <label class="field">
      <span class="label">{{ t('relationship.label') }}</span>
      <TextField
        v-model="label"
        autofocus
        :label="t('relationship.label')"
        :placeholder="t('relationship.labelExample')"
      />
    </label>
    <SearchField v-model="query" :label="t('relationship.with')" />
    <div class="others scrolls" role="radiogroup" :aria-label="t('relationship.with')">
      <label v-for="other in found.slice(0, SHOWN)" :key="other.key" class="hoverable row">
        <input
          type="radio"
          :name="group"
          :aria-label="other.name"
          :checked="picked && other.key === keyOfEnd(picked.end)"
          @change="pickedKey = other.key"
        />
        <span class="strong truncate">{{ other.name }}</span>
        <span class="muted small truncate grow">{{ other.detail() }}</span>
      </label>
      <p v-if="found.length > SHOWN" class="muted small">
        {{ t('picker.more', { count: found.length - SHOWN }) }}
      </p>
      <EmptyState
        v-if="found.length === 0"
        :text="t(others.length > 0 ? 'picker.noMatch' : 'picker.nobody')"
      />
    </div>
    <div class="row">
      <output class="strong anywhere grow">{{ words }}</output>
      <IconButton :icon="ArrowLeftRight" :label="t('relationship.swap')" @click="incoming = !incoming" />
    </div>
    <CheckField v-model="secret" :label="t('relationship.keepSecret')" />
    <template #footer>
      <p class="bad small grow" role="alert">{{ tried ? lack : '' }}</p>
    </template>
  </AppDialog>
</template>

<style scoped>
.others {
  height: 200px;
  border: 1px solid var(--line);
}
.others > :is(label, p) {
  padding: var(--space-2) var(--space-4);
}
.others .strong {
  flex: 0 1 auto;
}
.others .grow {
  flex-basis: 0;
}
</style>
