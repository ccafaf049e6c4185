import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** Writes a self-signed certificate and its key into one file. */
export function writeCertificate(path) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${path}.key`];
  const names = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  const certificate = execFileSync('openssl', ['req', '-x509', ...key, ...names], { stdio: 'pipe' });
  writeFileSync(path, certificate + readFileSync(`${path}.key`, 'utf8'));
  return path;
}
