import { folded } from '../kernel/ids.ts';
import { type Refusal, refuse } from '../kernel/refusal.ts';
import { type AbilityLevel, DERIVATIONS, type Derivation } from '../people/blood.ts';

export interface BloodAbility {
  readonly name: string;
  readonly levels: readonly AbilityLevel[];
  readonly derivations: readonly Derivation[];
}

function allBut(excluded: Derivation): Derivation[] {
  return DERIVATIONS.filter((derivation) => derivation !== excluded);
}

/** B20, in the order that a draw follows (B22). */
export const BLOOD_ABILITIES: readonly BloodAbility[] = [
  { name: 'Alertness', levels: ['MINOR'], derivations: ['AZRAI', 'BASAIA', 'BRENNA', 'REYNIR'] },
  { name: 'Alter Appearance', levels: ['MINOR', 'MAJOR'], derivations: ['AZRAI', 'BRENNA', 'VORYNN'] },
  { name: 'Animal Affinity', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Battlewise', levels: ['MAJOR'], derivations: ['ANDUIRAS', 'AZRAI'] },
  { name: "Berserker's Blood", levels: ['GREAT'], derivations: ['AZRAI'] },
  { name: 'Blood History', levels: ['MINOR'], derivations: ['BRENNA', 'MASELA', 'VORYNN'] },
  { name: 'Blood Sense', levels: ['MINOR', 'MAJOR'], derivations: DERIVATIONS },
  { name: 'Bloodform', levels: ['MAJOR', 'GREAT'], derivations: ['AZRAI'] },
  { name: 'Bloodmark', levels: ['MINOR'], derivations: DERIVATIONS },
  { name: 'Bloodtrait', levels: ['MAJOR', 'GREAT'], derivations: allBut('AZRAI') },
  { name: 'Character Reading', levels: ['MAJOR'], derivations: ['BASAIA', 'BRENNA', 'VORYNN'] },
  { name: 'Charm Aura', levels: ['MAJOR', 'GREAT'], derivations: ['AZRAI', 'BASAIA', 'BRENNA'] },
  { name: 'Courage', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['ANDUIRAS'] },
  { name: 'Death Touch', levels: ['MINOR', 'MAJOR'], derivations: ['AZRAI'] },
  { name: 'Detect Illusion', levels: ['MINOR'], derivations: allBut('ANDUIRAS') },
  { name: 'Detect Lie', levels: ['MINOR'], derivations: allBut('AZRAI') },
  { name: 'Detect Life', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Direction Sense', levels: ['MINOR'], derivations: ['MASELA', 'REYNIR'] },
  { name: 'Divine Aura', levels: ['MAJOR', 'GREAT'], derivations: allBut('BRENNA') },
  { name: 'Divine Wrath', levels: ['MAJOR'], derivations: ['ANDUIRAS', 'BASAIA', 'MASELA'] },
  { name: 'Elemental Control', levels: ['GREAT'], derivations: ['ANDUIRAS', 'BASAIA', 'MASELA', 'REYNIR'] },
  { name: 'Endurance', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['ANDUIRAS', 'AZRAI', 'MASELA', 'REYNIR'] },
  { name: 'Enhanced Sense', levels: ['MINOR', 'MAJOR'], derivations: DERIVATIONS },
  { name: 'Fear', levels: ['MAJOR'], derivations: ['AZRAI'] },
  { name: 'Forest Walk', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['REYNIR'] },
  { name: 'Healing', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['ANDUIRAS', 'BASAIA', 'REYNIR'] },
  { name: 'Heightened Ability', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Home Hearkening', levels: ['MAJOR'], derivations: ['BRENNA'] },
  { name: 'Invulnerability', levels: ['GREAT'], derivations: ['AZRAI', 'BASAIA', 'VORYNN'] },
  { name: 'Iron Will', levels: ['MINOR'], derivations: ['ANDUIRAS', 'AZRAI', 'REYNIR'] },
  { name: 'Light of Reason', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['BASAIA'] },
  { name: 'Locate Bloodsilver', levels: ['MAJOR'], derivations: DERIVATIONS },
  { name: 'Long Life', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Major Regeneration', levels: ['GREAT'], derivations: ['ANDUIRAS', 'AZRAI', 'REYNIR'] },
  { name: 'Major Resistance', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Mebhaighl Sense', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: ['VORYNN'] },
  { name: 'Persuasion', levels: ['MAJOR'], derivations: ['AZRAI', 'BRENNA'] },
  { name: 'Poison Sense', levels: ['MINOR'], derivations: ['AZRAI', 'REYNIR'] },
  { name: 'Protection from Evil', levels: ['MAJOR'], derivations: allBut('AZRAI') },
  { name: 'Regeneration', levels: ['GREAT'], derivations: ['ANDUIRAS', 'AZRAI', 'REYNIR'] },
  { name: 'Resistance', levels: ['MINOR', 'MAJOR', 'GREAT'], derivations: DERIVATIONS },
  { name: 'Sea Song', levels: ['MAJOR'], derivations: ['MASELA'] },
  { name: 'Shadow Form', levels: ['GREAT'], derivations: ['AZRAI', 'BRENNA'] },
  { name: 'Touch of Decay', levels: ['GREAT'], derivations: ['AZRAI'] },
  { name: 'Travel', levels: ['GREAT'], derivations: ['AZRAI', 'BASAIA', 'BRENNA', 'MASELA', 'VORYNN'] },
  { name: 'Unreadable Thoughts', levels: ['MINOR'], derivations: DERIVATIONS },
  { name: 'Wither Touch', levels: ['MAJOR', 'GREAT'], derivations: ['AZRAI'] },
];

const OTHER_SPELLINGS = new Map([
  ['homeharkening', 'homehearkening'],
  ['enhancesense', 'enhancedsense'],
  ['enhancedsenses', 'enhancedsense'],
]);

function bare(name: string): string {
  return folded(name).replace(/[\s'\u2019]/g, '');
}

export function readAbility(typed: string): BloodAbility | Refusal {
  const wanted = OTHER_SPELLINGS.get(bare(typed)) ?? bare(typed);
  return (
    BLOOD_ABILITIES.find(({ name }) => bare(name) === wanted) ??
    refuse('INVALID', 'B20', `There is no blood ability "${typed}". The query bloodAbilities lists them.`)
  );
}

export function allows(derivation: Derivation, abilityName: string): boolean {
  return BLOOD_ABILITIES.some(({ name, derivations }) => name === abilityName && derivations.includes(derivation));
}
