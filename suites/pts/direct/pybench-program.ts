/**
 * Ten loops over the interpreter's basic operations. Arguments: iterations, rounds and a seed.
 * Each loop adds up `seed + i` its own way, so one closed form checks them all.
 */
export const PYTHON_MIX = `import json, sys, time


def arithmetic(numbers):
    total = 0
    for n in numbers:
        total += (n * 7 + 3) // 7 + int(n / 2.0 * 2.0) - (n << 2 >> 2)
    return total


def branches(numbers):
    total = 0
    for n in numbers:
        if n % 3 == 0 and n >= 0:
            total += n
        elif n % 3 == 1 or n < 0:
            total -= -n
        else:
            total += max(n, 0)
    return total


def calls(numbers):
    def pick(first, second=0, *rest, **named):
        return first + second

    return sum(pick(pick(n), second=0) for n in numbers)


class Box:
    def __init__(self, value):
        self.value = value

    def get(self):
        return self.value


def objects(numbers):
    total = 0
    for n in numbers:
        total += Box(n).get()
    return total


def exceptions(numbers):
    total = 0
    for n in numbers:
        try:
            raise ValueError(n)
        except ValueError as error:
            total += error.args[0]
    return total


def strings(numbers):
    total = 0
    for n in numbers:
        total += int(("key:%d" % n).upper().split(":")[1].strip())
    return total


def lists(numbers):
    stack, total = [0] * 8, 0
    for n in numbers:
        stack.append(n)
        total += stack[-4:][::-1][0]
        stack.pop()
    return total


def tuples(numbers):
    total = 0
    for n in numbers:
        first, *_, last = (0, 1) + (2, n)
        total += first + last
    return total


def dicts(numbers):
    table, total = {}, 0
    for n in numbers:
        table[n & 255] = {"value": n}
        total += table.pop(n & 255).get("value")
    return total


def comprehensions(numbers):
    return sum(sum({m for m in [k for k in (n, 0) if k]}) for n in numbers)


iterations, rounds, seed = map(int, sys.argv[1:])
loops = [arithmetic, branches, calls, objects, exceptions, strings, lists, tuples, dicts, comprehensions]
best, total = {}, 0
for _ in range(rounds):
    for loop in loops:
        start = time.perf_counter()
        result = loop(range(seed, seed + iterations))
        elapsed = (time.perf_counter() - start) * 1000
        if result != iterations * seed + iterations * (iterations - 1) // 2:
            sys.exit("The %s loop gave a wrong sum." % loop.__name__)
        best[loop] = min(elapsed, best.get(loop, elapsed))
        total += result
print(json.dumps({"total": total, "milliseconds": sum(best.values())}))
`
