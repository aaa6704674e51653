name: Sandbox benchmarks

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

# A cancelled run would have to be swept, so a second one waits.
concurrency: sandbox-bench

env:
  SANDBOX_BENCH_RUN_ID: gh-${{ github.run_id }}-${{ github.run_attempt }}
  SANDBOX_BENCH_VANTAGE: github-hosted

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      providers: ${{ steps.list.outputs.providers }}
      accounts: ${{ steps.list.outputs.accounts }}
    steps:
      # Nothing is spent until the repository variable lists providers, as in ["e2b", "daytona"].
      - id: list
        env:
          PROVIDERS: ${{ vars.SANDBOX_BENCH_PROVIDERS || '[]' }}
        # Variants such as daytona and daytona-vm share an account's quota, so they share a job.
        run: |
          echo "providers=$(jq -c . <<< "$PROVIDERS")" >> "$GITHUB_OUTPUT"
          echo "accounts=$(jq -c 'group_by(split("-")[0]) | map(join(" "))' <<< "$PROVIDERS")" >> "$GITHUB_OUTPUT"

  bench:
    needs: plan
    if: needs.plan.outputs.providers != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        provider: ${{ fromJSON(needs.plan.outputs.accounts) }}
    env:
      PROVIDER: ${{ matrix.provider }}
      # The merged run is gated, once.
      SANDBOX_BENCH_BASELINE: none
      SANDBOX_BENCH_HISTORY_DIR: none
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
        with: { version: 12.30.1 }
      - run: pnpm install --frozen-lockfile
      - run: |
          read -ra names <<< "$PROVIDER"
          pnpm vitest bench "${names[@]/#/--project=}"
        env: &keys
          E2B_API_KEY: ${{ secrets.E2B_API_KEY }}
          DAYTONA_API_KEY: ${{ secrets.DAYTONA_API_KEY }}
          DAYTONA_TARGET: ${{ vars.DAYTONA_TARGET }}
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
          VERCEL_TEAM_ID: ${{ secrets.VERCEL_TEAM_ID }}
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
          MODAL_TOKEN_ID: ${{ secrets.MODAL_TOKEN_ID }}
          MODAL_TOKEN_SECRET: ${{ secrets.MODAL_TOKEN_SECRET }}
          BOAT_API_KEY: ${{ secrets.BOAT_API_KEY }}
          BL_API_KEY: ${{ secrets.BL_API_KEY }}
          BL_WORKSPACE: ${{ secrets.BL_WORKSPACE }}
          BL_REGION: ${{ vars.BL_REGION }}
          NOVITA_API_KEY: ${{ secrets.NOVITA_API_KEY }}
          RUNLOOP_API_KEY: ${{ secrets.RUNLOOP_API_KEY }}
          NSC_TOKEN: ${{ secrets.NSC_TOKEN }}
          RUN_CLOUD_API_KEY: ${{ secrets.RUN_CLOUD_API_KEY }}
          MSB_API_KEY: ${{ secrets.MSB_API_KEY }}
          SANDBOX_BENCH_AGENTCORE_REGION: ${{ secrets.SANDBOX_BENCH_AGENTCORE_REGION }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
      # Here the ledger is at hand, so snapshots are found too.
      - if: always()
        run: |
          read -ra names <<< "$PROVIDER"
          pnpm sandbox-bench sweep "${names[@]}" --run "$SANDBOX_BENCH_RUN_ID" --yes
        env: *keys
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: part-${{ github.run_attempt }}-${{ matrix.provider }}
          path: |
            results/latest/run.json
            results/latest/logs

  # For a job whose machine was lost.
  sweep:
    needs: [plan, bench]
    if: always() && needs.bench.result != 'skipped'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
        with: { version: 12.30.1 }
      - run: pnpm install --frozen-lockfile
      - run: pnpm sandbox-bench sweep --run "$SANDBOX_BENCH_RUN_ID" --yes
        env: *keys

  gate:
    needs: [plan, bench]
    if: always() && needs.bench.result != 'skipped'
    runs-on: ubuntu-latest
    # To push the history to its branch. This job has no provider's key.
    permissions:
      contents: write
    outputs:
      site: ${{ steps.site.outcome }}
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
        with: { version: 12.30.1 }
      - run: pnpm install --frozen-lockfile
      - uses: actions/download-artifact@v4
        with:
          pattern: part-${{ github.run_attempt }}-*
          path: parts
      - name: Fetch the history
        run: pnpm sandbox-bench history pull
      - name: Merge and gate
        if: ${{ !cancelled() }}
        env:
          PROVIDERS: ${{ needs.plan.outputs.providers }}
        run: |
          mapfile -t expected < <(jq -r '.[] | "--provider=" + .' <<< "$PROVIDERS")
          mapfile -t parts < <(find parts -name run.json)
          pnpm sandbox-bench merge "${expected[@]}" "${parts[@]}"
      # Red nights are kept too. A trial from another branch is not.
      - name: Keep this night
        if: ${{ !cancelled() && (github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch) }}
        run: |
          pnpm sandbox-bench history add
          pnpm sandbox-bench history push
      - if: always()
        run: cat results/latest/report.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: sandbox-bench-${{ github.run_attempt }}
          path: results/latest
      # Set the repository variable to true, and the source of GitHub Pages to "GitHub Actions".
      - name: Build the site
        id: site
        if: ${{ !cancelled() && vars.SANDBOX_BENCH_PAGES == 'true' }}
        run: pnpm sandbox-bench report results/history --out site/index.html
      - if: ${{ !cancelled() && steps.site.outcome == 'success' }}
        uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: gate
    if: ${{ !cancelled() && needs.gate.outputs.site == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
