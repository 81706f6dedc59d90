<script setup lang="ts">
import { computed, useId } from 'vue'
import { msg } from '@/core/i18n/message'
import { ACTIONS_OF_INTENT, behaviourIn, INTENTS, meanBehaviour } from '@/echo/rules/behaviour'
import { SITUATIONS, type Situation } from '@/echo/rules/conditions'
import { CONDITIONS, type Card } from '@/core/echo/deck'
import { nameAction } from '@/echo/rules/wording'
import ActionIcon from '@/echo/ui/ActionIcon.vue'
import { dotted, t } from '@/ui/kit/i18n'

const props = defineProps<{ cards: readonly Card[]; command: number }>()
/** Undefined for the mean of all 16. */
const chosen = defineModel<Situation>()
const group = useId()

function nameSituation(situation?: Situation): string {
  if (!situation) return t('echo.behaviour.mean')
  return dotted(CONDITIONS.map((it) => msg(`echo.behaviour.${it}`, { holds: String(situation[it]) })))
}

const columns = computed(() =>
  [undefined, ...SITUATIONS].map((situation) => ({
    situation,
    name: nameSituation(situation),
    isChosen: CONDITIONS.every((it) => situation?.[it] === chosen.value?.[it]),
    ...(situation
      ? behaviourIn(props.cards, situation, props.command)
      : meanBehaviour(props.cards, props.command)),
  })),
)
</script>

<template>
  <div class="scrolls">
    <table :aria-label="t('echo.behaviour')">
      <thead>
        <tr>
          <td class="key muted" aria-hidden="true">
            <span v-for="it in CONDITIONS" :key="it">{{ t(`echo.condition.${it}`) }}</span>
          </td>
          <th v-for="{ situation, name, isChosen } in columns" :key="name" :class="{ isChosen }" scope="col">
            <label :title="name" class="hoverable">
              <input
                class="covering"
                type="radio"
                :name="group"
                :checked="isChosen"
                @change="chosen = situation"
              />
              <span class="visually-hidden">{{ name }}</span>
              <template v-if="situation">
                <span v-for="it in CONDITIONS" :key="it" :class="{ holds: situation[it] }" aria-hidden="true">
                  {{ situation[it] ? it : '·' }}
                </span>
              </template>
              <span v-else class="mean" aria-hidden="true">{{ t('echo.behaviour.mean.short') }}</span>
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr class="strong">
          <th scope="row">{{ t('echo.behaviour.echoCards', { count: cards.length }) }}</th>
          <td
            v-for="{ situation, name, isChosen, echoCards } in columns"
            :key="name"
            :class="{ isChosen }"
            @click="chosen = situation"
          >
            {{ t('echo.behaviour.count', { value: Math.round(echoCards * 10) / 10 }) }}
          </td>
        </tr>
        <tr v-for="intent in INTENTS" :key="intent">
          <th scope="row" :title="dotted(ACTIONS_OF_INTENT[intent].map(nameAction))">
            <span class="row">
              <ActionIcon :action="ACTIONS_OF_INTENT[intent][0]" /><span class="grow">{{
                t(`echo.intent.${intent}`)
              }}</span
              ><span class="muted unit">%</span>
            </span>
          </th>
          <td
            v-for="{ situation, name, isChosen, chances } in columns"
            :key="name"
            class="heat"
            :class="{ isChosen }"
            :style="{ '--chance': chances[intent] }"
            @click="chosen = situation"
          >
            {{ Math.round(chances[intent] * 100) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <p class="muted small" aria-live="polite">
    <template v-if="command === 1">{{ t('echo.behaviour.lit.inCommand') }}</template>
    <template v-else-if="chosen">
      {{
        t(command > 0 ? 'echo.behaviour.lit.hero' : 'echo.behaviour.lit', {
          situation: nameSituation(chosen),
        })
      }}
    </template>
    <template v-else>{{ t('echo.behaviour.about') }}</template>
  </p>
</template>

<style scoped>
table {
  width: 100%;
  min-width: 620px;
  table-layout: fixed;
  border-spacing: 1px;
  font-size: var(--text-2);
  white-space: nowrap;
}
.key {
  width: 142px;
  padding-right: 8px;
  text-align: end;
}
.key span {
  display: block;
  line-height: 16px;
}
th {
  padding: 0;
  font-weight: inherit;
  text-align: start;
}
label {
  position: relative;
  display: grid;
  place-content: center;
  gap: 1px;
  height: 69px;
  color: var(--muted);
  font: 600 var(--text-2)/15px var(--display);
  text-align: center;
}
label:has(:focus-visible) {
  outline: 2px solid var(--text);
  outline-offset: -2px;
}
.holds {
  width: 18px;
  border-radius: 2px;
  background: var(--text);
  color: var(--panel);
}
tbody td {
  height: 21px;
  padding: 0;
  font: 500 var(--text-3)/1 var(--display);
  font-variant-numeric: tabular-nums;
  text-align: center;
  cursor: pointer;
}
.unit {
  padding-right: 6px;
}
tbody svg {
  font-size: var(--text-4);
}
.isChosen {
  --heat: var(--accent);
  background: var(--wash);
  box-shadow:
    -1px 0 var(--accent),
    1px 0 var(--accent);
}
.heat {
  background: color-mix(in srgb, var(--heat, var(--tint)) calc(var(--chance) * 48%), transparent);
}
</style>
