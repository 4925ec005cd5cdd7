import type { TestProject } from 'vitest/node';
import { startPostgres } from './server.js';

export default async function setUp(project: TestProject) {
  const server = await startPostgres();
  project.provide('postgresUrl', server.url);
  return server.remove;
}
