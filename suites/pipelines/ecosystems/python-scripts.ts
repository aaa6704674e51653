/** Serves a folder of wheels and source archives as an index on loopback, in the background. Prints the port. */
export const SERVE_FOLDER = String.raw`
import hashlib, http.server, os, re, socketserver, sys, urllib.parse
os.chdir(sys.argv[1])
pages = {}
for folder, _, files in os.walk("."):
    for file in sorted(files):
        found = re.match(r"(.+?)-\d.*\.(whl|tar\.gz|zip)$", file)
        if not found: continue
        path, name = os.path.join(folder, file), re.sub(r"[-_.]+", "-", found.group(1)).lower()
        with open(path, "rb") as data: digest = hashlib.sha256(data.read()).hexdigest()
        link = urllib.parse.quote(path[1:])
        pages.setdefault(name, []).append('<a href="%s#sha256=%s">%s</a>' % (link, digest, urllib.parse.quote(file, "+")))
for name, links in pages.items():
    os.makedirs("simple/" + name, exist_ok=True)
    with open("simple/%s/index.html" % name, "w") as page: page.write("<!DOCTYPE html>\n" + "\n".join(links))
socketserver.TCPServer.request_queue_size = 128
server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
print(server.server_address[1], flush=True)
if os.fork(): os._exit(0)
for stream in range(3): os.dup2(os.open(os.devnull, os.O_RDWR), stream)
server.serve_forever()
`

/** Gives each of PyPI's files in uv.lock its address on the index. Versions and hashes stay. */
export const REPOINT_UV = String.raw`
import base64, concurrent.futures, html, re, sys, urllib.error, urllib.parse as parse, urllib.request as request
given = parse.urlsplit(sys.argv[1])
index = given._replace(netloc=given.netloc.rpartition("@")[2]).geturl()
PYPI = 'registry = "https://pypi.org/simple"'
def filename(url): return parse.unquote(url.rpartition("/")[2])
def repoint(package):
    if not re.search(r"(?m)^source = \{ " + PYPI, package): return package
    page = "%s/%s/" % (index, re.search(r'(?m)^name = "(.+)"', package).group(1))
    asking = request.Request(page, headers={"Accept": "text/html"})
    if given.username:
        login = parse.unquote("%s:%s" % (given.username, given.password or ""))
        asking.add_unredirected_header("Authorization", "Basic " + base64.b64encode(login.encode()).decode())
    try:
        with request.urlopen(asking, timeout=60) as reply:
            links = re.findall(r"""href=["']([^"'#]+)""", reply.read().decode())
            files = {filename(link): parse.urljoin(reply.url, html.unescape(link)) for link in links}
    except urllib.error.HTTPError as error:
        if error.code != 404: sys.exit("%s: %s" % (page, error))
        files = {}
    # The lockfile has files for every platform. One that the index lacks fails there only if it is needed.
    def address(found): return 'url = "%s"' % files.get(filename(found.group(1)), page + found.group(1))
    return re.sub(r'url = "https://files\.pythonhosted\.org/[^"]*/([^"/]+)"', address, package)
with open("uv.lock", encoding="utf8") as lock: packages = lock.read().split("[[package]]")
with concurrent.futures.ThreadPoolExecutor(8) as pool: text = "[[package]]".join(pool.map(repoint, packages))
with open("uv.lock", "w", encoding="utf8") as lock: lock.write(text.replace(PYPI, 'registry = "%s"' % index))
`

/** Poetry has no setting for PyPI's address, so the index becomes a source. A lockfile that was current stays so. */
export const REPOINT_POETRY = String.raw`
import json, pathlib, re, sys
from poetry.factory import Factory
project, lock = pathlib.Path("pyproject.toml"), pathlib.Path("poetry.lock")
before = Factory().create_poetry()
if not before.pool.has_repository("pypi"): sys.exit()
current = lock.exists() and before.locker.is_fresh()
text = re.sub(r"""(?i)\[\[tool\.poetry\.source\]\]\s+name *= *["']pypi["'][^\[]*""", "", project.read_text("utf8"))
source = '\n[[tool.poetry.source]]\nname = "sandbox-bench-mirror"\nurl = %s\n' % json.dumps(sys.argv[1])
first = (text + "[[tool.poetry.source]]").index("[[tool.poetry.source]]")
# Poetry 1 keeps PyPI unless a source is the default, a key that Poetry 2 refuses.
for more in ["", "default = true\n"]:
    project.write_text(text[:first] + source + more + text[first:], "utf8")
    after = Factory().create_poetry()
    if not after.pool.has_repository("pypi"): break
else: sys.exit("Poetry still uses PyPI, and not the pip mirror.")
if current:
    digest = after.locker._get_content_hash()
    lock.write_text(re.sub(r'(?m)^content-hash = ".*"', 'content-hash = "%s"' % digest, lock.read_text("utf8")), "utf8")
`
