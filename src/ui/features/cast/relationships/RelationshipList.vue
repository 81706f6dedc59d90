<script setup lang="ts">
import { EyeOff, MoveRight, Pencil, Plus, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink, type RouteLocationRaw } from 'vue-router'
import type { End } from '@/core/campaign/relationship'
import { inWords, keyOfEnd, type NamedRelationship } from '@/core/campaign/relationships'
import { useCampaign } from '@/ui/features/workspace/campaign'
import IconButton from '@/ui/kit/IconButton.vue'
import { say, t } from '@/ui/kit/i18n'
import EndImage from './EndImage.vue'
import RelationshipDialog from './RelationshipDialog.vue'
import { useRelationships } from './relationships'

/** The relationships of a character, a squad or a faction, to read and to edit. */
const props = defineProps<{ self: End; name: string }>()
const campaign = useCampaign()
const relationships = useRelationships()
const editing = shallowRef<{ edited?: NamedRelationship } | null>(null)

function routeTo({ kind, id }: End): RouteLocationRaw | null {
  if (kind === 'character') return { name: 'character', params: { id } }
  return kind === 'squad' ? { ...campaign.ui.squads.to, query: { open: id } } : null
}

const lines = computed(() =>
  relationships.of(props.self).map((relationship) => {
    const incoming = keyOfEnd(relationship.to) === keyOfEnd(props.self)
    const [other, otherName] = incoming
      ? [relationship.from, relationship.fromName]
      : [relationship.to, relationship.toName]
    return {
      relationship,
      incoming,
      other,
      otherName: say(otherName),
      to: routeTo(other),
      words: inWords(relationship),
    }
  }),
)
</script>

<template>
  <ul v-if="lines.length > 0" class="lines">
    <li
      v-for="{ relationship, incoming, other, otherName, to, words } in lines"
      :key="relationship.id"
      class="row"
    >
      <EndImage :end="other" />
      <p class="words anywhere grow">
        <template v-if="!incoming">{{ relationship.label }} <MoveRight />{{ ' ' }}</template>
        <RouterLink v-if="to" class="link strong plain" :to="to">{{ otherName }}</RouterLink>
        <span v-else class="strong">{{ otherName }}</span>
        <template v-if="incoming"
          >{{ ' ' }}{{ relationship.label }} <MoveRight /> <span class="muted">{{ name }}</span></template
        >
        {{ ' '
        }}<span v-if="relationship.secret" class="tag warn"><EyeOff />{{ t('relationship.secret') }}</span>
      </p>
      <IconButton
        :icon="Pencil"
        :label="t('relationship.editNamed', { words })"
        @click="editing = { edited: relationship }"
      />
      <IconButton
        :icon="X"
        :label="t('relationship.removeNamed', { words })"
        @click="relationships.remove(relationship)"
      />
    </li>
  </ul>
  <p v-else class="muted small">{{ t('relationship.none') }}</p>
  <div>
    <button type="button" class="button compact" @click="editing = {}">
      <Plus />{{ t('relationship.add') }}
    </button>
  </div>
  <RelationshipDialog
    v-if="editing"
    :self="self"
    :name="name"
    :edited="editing.edited"
    @close="editing = null"
  />
</template>

<style scoped>
li {
  --size: 26px;
}
.words {
  font-size: var(--text-3);
}
.words svg.lucide {
  display: inline;
  width: 13px;
  height: 13px;
  vertical-align: -2px;
}
</style>
