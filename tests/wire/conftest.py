import pytest
import pytest_asyncio

from tests.wire.rig import Rig

_FAILED = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    item.stash[_FAILED] = call.excinfo is not None
    return (yield)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_rig(tmp_path_factory):
    rig = Rig(lambda: tmp_path_factory.mktemp("bot"))
    yield rig
    await rig.close()


@pytest_asyncio.fixture(loop_scope="module")
async def rig(shared_rig, request):
    """The deals come from the test's name. After a failure, the next test gets a new bot."""
    await shared_rig.begin(request.node.name)
    yield shared_rig
    if request.node.stash[_FAILED]:
        print(shared_rig.bot.log[-3000:])
        await shared_rig.close()
        return
    try:
        await shared_rig.end()
    except BaseException:
        await shared_rig.close()
        raise


@pytest.fixture
def discord(rig):
    return rig.discord


@pytest.fixture
def bot(rig):
    return rig.bot
