import { createServerAdapter } from '@whatwg-node/server';
import { YogaServer, type YogaServerInstance } from 'graphql-yoga';
import type { Context } from '../../schema/kit/builder.ts';
import type { Service } from '../app/service.ts';
import { corsFor } from './cors.ts';
import { maskError, useErrorReports } from './errors.ts';
import { REQUEST_LIMITS } from './limits/limits.ts';
import { documentCaches, useLimits } from './limits/plugin.ts';
import { useNoPersistedQueries } from './persisted-queries.ts';
import { type Host, sessionFor, useAnswerHeaders } from './request.ts';
import { type Route, useRoutes } from './router.ts';
import { ROUTES } from './routes.ts';
import { useLazySchema } from './schema.ts';

export interface AppOptions {
  readonly service: Service;
  /** Web sites whose pages may call the API, or `*`. None unless given. */
  readonly corsOrigins?: readonly string[];
  /** Served by this entry point alone, beside those of `routes.ts`. */
  readonly routes?: readonly Route[];
  /** The entry point gets each body whole and checks its size, so it need not be counted through a stream. */
  readonly bodiesChecked?: boolean;
}

export type App = YogaServerInstance<Host, Context>;

/** The one app, which the local server and Lambda both run. */
export function createApp({ service, corsOrigins = [], routes = [], bodiesChecked }: AppOptions): App {
  const caches = documentCaches();
  const yoga = new Yoga({
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    cors: corsFor(corsOrigins),
    maxRequestBodySize: bodiesChecked ? false : REQUEST_LIMITS.bodyBytes,
    parserAndValidationCache: caches,
    context: ({ request }) => ({ session: sessionFor(service, request) }),
    maskedErrors: { maskError },
    plugins: [
      useAnswerHeaders(),
      useRoutes(service, [...routes, ...ROUTES]),
      useNoPersistedQueries(),
      useLazySchema(caches.documentCache),
      useLimits(),
      useErrorReports(service),
    ],
  });
  return yoga.adapted();
}

class Yoga extends YogaServer<Host, Context> {
  /** As `createYoga`, which would look at the global `Request` to settle the last option, and so load all of Node's `fetch`. */
  adapted(): App {
    return createServerAdapter<Host, YogaServer<Host, Context>>(this, {
      fetchAPI: this.fetchAPI,
      plugins: this.plugins,
      __useCustomAbortCtrl: true,
    });
  }
}
