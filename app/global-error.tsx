'use client';

import '@fontsource-variable/ibm-plex-sans';
import '@fontsource-variable/oxanium';
import './globals.css';
import type { ReactNode } from 'react';
import Fault from './error';

/** Replaces the layout when that fails, as it does without the database. */
export default function LayoutFault(): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Muster</title>
        <main className="mx-auto max-w-6xl px-3 pt-12 sm:px-6">
          <Fault />
        </main>
      </body>
    </html>
  );
}
