import { BREAK, type DocumentNode, type GraphQLSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { builder } from './kit/builder.ts';
import { OnDemandSchema } from './kit/on-demand.ts';
import './sheets.ts';

/** Each has all that those before it have. A fresh process loads no more code than its requests have needed. */
const STAGES: readonly (() => Promise<GraphQLSchema>)[] = [
  // Nearly every process needs the first, so it is imported above.
  async () => declaredSoFar(),
  () => import('./queries.ts').then(declaredSoFar),
  () => import('./mutations/index.ts').then(declaredSoFar),
  // Introspection reads every field, and gets them sorted.
  async () => (await import('./index.ts')).schema,
];

const built: Promise<GraphQLSchema>[] = [];

function declaredSoFar(): GraphQLSchema {
  return new OnDemandSchema(builder);
}

/** The first stage that has all that a document names, but none earlier than another request has had. */
export async function schemaFor(document?: DocumentNode): Promise<GraphQLSchema> {
  for (let stage = Math.max(0, built.length - 1); ; stage++) {
    built[stage] ??= (STAGES[stage] as () => Promise<GraphQLSchema>)();
    const schema = await (built[stage] as Promise<GraphQLSchema>);
    if (stage < built.length - 1) continue;
    if (!document || stage === STAGES.length - 1 || covers(schema, document)) return schema;
  }
}

/** A mistaken name is in no stage, so its error comes from the whole schema. */
function covers(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let covered = true;
  const need = (found: unknown): unknown => {
    covered = Boolean(found);
    return found ? undefined : BREAK;
  };
  const visitor = visitWithTypeInfo(types, {
    Field: ({ name }) => need(types.getFieldDef() && name.value !== '__schema' && name.value !== '__type'),
    NamedType: ({ name }) => need(schema.getType(name.value)),
  });
  visit(document, visitor);
  return covered;
}
