import pytest

from golf_core import GolfError
from golf_live import Reach, new_secret, reach_of, token_of


def test_a_token_is_the_first_128_bits_of_its_secrets_sha256():
    assert token_of("00" * 32) == "66687aadf862bd776c8fc18b8e9f8e20"
    assert token_of(new_secret()) != token_of(new_secret())


@pytest.mark.parametrize("secret", ["", "0" * 32, "g" * 64, "0" * 64 + "\n", "A" * 64])
def test_anything_but_256_bits_in_hexadecimal_is_no_secret(secret):
    with pytest.raises(GolfError, match="64 lower-case hexadecimal digits"):
        token_of(secret)


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        (Reach.COMPUTER, "127.0.0.1:8765 localhost [::1]:80 0.0.0.0"),
        (Reach.NETWORK, "192.168.0.7:8765 10.1.2.3 [fd00::1] laptop laptop.local"),
        (Reach.INTERNET, "golf.example.org 11.22.33.44:8765"),
    ],
)
def test_an_address_says_how_far_a_link_reaches(reach, hosts):
    assert {reach_of(f"http://{host}/watch/0") for host in hosts.split()} == {reach}
